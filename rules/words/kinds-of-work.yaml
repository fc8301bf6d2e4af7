# Words that say what kind of work a reference is. These add to the lists of the same name in general/cue-words.yaml.
# An entry of six letters or more also counts as the start of a word, and one of seven or more anywhere in a word.
version: 1
classes:
  thesis_hint: {words: [theses, dissert, these de, tesina, habilitation, 博士, 硕士, 碩士, 修士, 학위, 박사, 석사]}
  degree_word: {words: [mémoire, Masters, Master of, Bachelor of, MEng, Licenciatura, Maestría]}
  # BibTeX has an entry type for each of the two degrees. A masters_word counts anywhere in a word.
  masters_word: {words: [master, mestrado, maestría, magist, магист, 硕士, 碩士, 修士, 석사]}
  masters_letters: {words: [MSc, M Sc, MS, M S, MA, M A, MPhil, M Phil, MEng, M Eng]}
  doctors_letters: {words: [PhD, Ph D]}
  patent_word: {words: [专利, 專利, 特許, 特開, 특허]}
  communication_word:
    words: [
      personal comm, private comm, pers comm, persönliche Mitteilung, communication personnelle,
    ]
  preprint_server: {words: [arXiv, SSRN, TechRxiv, engrXiv, EcoEvoRxiv, EdArXiv]}
  manuscript_word: {words: [manuscri, Manuskript, typescript, рукопись]}
  talk_word: {words: [paper presented, conference paper, poster, presentation]}
  dataset_word: {words: [data file, Datensatz]}
  software_word: {words: [software, computer program, R package, mobile app]}
  standard_noun: {words: [standard, norme, ГОСТ]}
  film_word: {words: [motion picture, videos, videorecording]}
  blog_word: {words: [blogs, blogpost, web log]}
  broadcast_word: {words: [broadcast, TV series]}
  map_word: {words: [map]}
  textbook_word: {words: [учебник, учеб, пособие, монография]}
  report_noun: {words: [отчет, отчёт, 报告, 報告, 보고서]}
  medium_hint: {words: [ebook, in linea, kindle edition, serial on the internet]}
  meeting_hint: {words: [會議, 研討會, Neural Information Processing]}
  # The meeting words that journals' names have too.
  serial_meeting_word:
    words: [
      Proceedings, Proceeding, Proc, Procs, Труды, Actes, Actas, Atti, Anais, Memorias, Seminar,
      논문집,
    ]
  newspaper_hint: {words: [Herald, Tribune, Zeitung, Tageszeitung, País, Figaro, Corriere, Folha, 日报, 日報, 新聞, 신문]}
  # GB/T 7714's codes, each with its type. The other fields tell a paper from a volume of them, and a book from a chapter.
  type_code:
    words: [
      J article-journal, M book, C paper-conference, D thesis, R report, P patent, N article-newspaper,
      S standard, G book, A chapter, Z document, EB webpage, DB dataset, DS dataset, CP software, CM map,
      OL webpage,
    ]
  school_hint: {words: [기술원, 研究生院]}
  file_kind: {words: [PDF, DOC, XLS, PPT]}  # these are a medium in round brackets too
  medium_word: {words: ['{file_kind}']}
