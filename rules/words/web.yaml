# Words of web pages and news, as encyclopedias cite them.
version: 1
classes:
  archive_word:
    words: [archived from, archived at, archived on, archived copy, archiviert vom, archiviert am, archivé depuis,
            archivado desde, arquivado do, archiviato dall, архивировано]
  access_word: {words: [Aufruf, Abrufdatum, eingesehen, geraadpleegd, retrieved electronically, URL consultato]}
  newspaper_word:
    words: [Herald, Chronicle, Tribune, Mail, Mirror, Globe, Star, Sun, Standard, Express, Courier, Examiner, Inquirer,
            Sentinel, Dispatch, Register, Evening, Morning, Sunday, Weekly, Today, Newsweek, Free Press, Tageblatt,
            Tagesspiegel, Spiegel, Figaro, Libération, Soir, Corriere, Repubblica, Folha, Diario, Diário, País]
  language_name:
    words: [
      Afrikaans, Albanian, Arabic, Armenian, Azerbaijani, Basque, Belarusian, Bengali, Bosnian, Bulgarian, Catalan,
      Chinese, Croatian, Czech, Danish, Dutch, English, Estonian, Farsi, Finnish, French, Galician, Georgian, German,
      Greek, Hebrew, Hindi, Hungarian, Icelandic, Indonesian, Irish, Italian, Japanese, Korean, Latin, Latvian,
      Lithuanian, Macedonian, Malay, Mongolian, Norwegian, Persian, Polish, Portuguese, Romanian, Russian, Serbian,
      Slovak, Slovene, Slovenian, Spanish, Swedish, Tamil, Thai, Turkish, Ukrainian, Urdu, Vietnamese, Welsh,
    ]
