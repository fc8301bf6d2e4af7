# What the words, sentences and citations of a note look like.
version: 1
classes:
  number: {pattern: '\d+[a-z]{0,2}'}
  year: {pattern: '(?:1[5-9]\d\d|20[0-3]\d)[a-z]?'}
  letter: {pattern: '\p{L}'}
  capitalised: {pattern: '(?:\p{Ll}{1,4}[''’])?[\p{Lu}\p{Lo}].*'}
  address: {pattern: '(?:https?://|www\.|10\.\d{4,9}/).*'}
  long_word: {pattern: '\p{L}{5,}'}

  # Punctuation after a word
  dotted: {followed_by: '[.?!。]'}
  comma: {followed_by: '[,，]'}
  semicolon: {followed_by: '[;；]'}
  colon: {followed_by: '[:：]'}
  opens: {followed_by: '[(\[]'}
  closes: {followed_by: '[)\]]'}
  quote: {followed_by: '["“”„«»‘’]'}
  dash: {followed_by: '\s[-–—]\s'}
  marked: {is: dotted or comma or semicolon or colon or opens or closes or quote or dash}
  bracketed: {phrase: '\((?:[^()]{0,120}+)\)'}
  ends_sentence: {is: dotted and (number or long_word or closes or quote or address or following_word) and next(capitalised)}

  # What comes before a citation
  note_number: {phrase: '^\W?\d{1,3}\W{0,2} (?!U\.S|F\.\d)'}
  item_letter: {phrase: '(?:^|[.;:\d] )\(?\K[a-h]\)'}
  signal: {is: signal_word or (signal_filler and previous(signal_word or signal_filler))}
  after_lead: {is: first_word or previous(signal or signal_filler or note_number or item_letter)}

  # Pieces of citations
  surname: {phrase: '(?<![\p{L}\-])\p{Lu}[\p{L}\-’'']++'}
  surnames: {phrase: '{surname}(?:(?: ?/ ?| and | und | et | & |, (?={surname} (?:and|und|&) )){surname}){0,4}(?: et al\.?| u\. ?a\.)?'}
  pages: {phrase: '(?:(?:pp?|S)\. ?|at )?\d{1,4}(?:[-–]\d{1,4})?(?: ?ff?\b\.?)?'}
  place_cited: {is: (number and previous(page_word or (number and previous(page_word)))) or (following_word and previous(number))}
  repeat: {is: same_word or cited_work_word}

  # Whole citations
  name_and_year:  # Quill (1999: 12), or Quill 1999 between brackets or citations
    phrase: |
      {surnames}[ ][(\[]{year}(?:[:,][ ]?{pages})?[)\]](?![:.,]?[ ]\d|[:,][ ]\p{Lu})
      |{surnames},?[ ]{year}(?:[:,][ ]?{pages}|(?=[);]|[ ]\[|,[ ]{surnames},?[ ]{year}))
  name_and_note:  # Quill (n 4) 12, or Quill, op. cit., n. 4, p. 12
    phrase: |
      {surnames},?[ ](?:[(\[](?:\p{L}++\.?[ ]){0,2}(?:{footnote_word})\.?[ ]\d{1,3}[)\]]
      |(?:op\.[ ]?cit\.|supra|a\.[ ]?a\.[ ]?O\.)(?:,?[ ](?:{footnote_word})\.?[ ]\d{1,3})?)(?:,?[ ]{pages})*
  name_and_pages: {phrase: '{surnames},?(?: [IVX]{1,4} \d{1,3}\b|(?: [IVX]{1,4})? \d{1,4} ?ff?\.)'}
  case_or_act: {phrase: '(?:{surname} ){0,4}(?:(?:{surname}|R\.?) v\.? [^;]{2,70}?[(\[]{year}[)\]]|Act {year})'}
  name_to_number:  # from a name and its comma or colon to a year or page, with no semicolon between
    phrase: |
      (?<![\p{L}\-/])(?:\p{Lu}[\p{L}\-]*+\.?+[ ]?+/?+[ ]?+){1,6}+(?:[,:]|(?=[‘“])|\([\w.]{2,6}\)[:,]?)[ ]?(?=[\p{Lu}\d‘“„"«»])
      [^;]{0,300}?(?:\b{year}(?![-–/]|\.[ ][^.;]{20,120}(?:,[ ]|[ ][Ii]n:))|\b(?:pp?|S)\.[ ]?\d+|\d[ ]ff?\.|\d[ ]\(\d{1,3}\))
  title_and_source: {phrase: '["“„‘«»]\p{Lu}[^"“”„«»;]{8,160}+["“”«»’],? (?:in:? )?\p{Lu}[^;.]{1,60}, [\w. ]{0,14}{year}'}
  title_after_year: {phrase: '\({year}\): \K[^;]{0,200}+(?=;|$)'}
  # A stretch between stops with two words of prose in it
  sentence: {phrase: '(?:^|[.;?!] )\K(?=(?:[^.;:]{0,150}?\b(?:{remark_sign})\b){2})[^.;:]+'}
  brief_form: {is: (name_and_year and not (function_word and start(name_and_year)) and not month) or name_and_note or name_and_pages}
