# What is rendered, and what stands in for the values that libraries seldom hold. Numbers are relative weights.
types:
  {article-journal: 30, book: 27, chapter: 15, paper-conference: 9, thesis: 4, report: 5, webpage: 5,
   article-newspaper: 4, article-magazine: 1, manuscript: 0.5, document: 0.5, article: 1.5}

# Styles are drawn from those of a language ("" for those that leave it open), or from a group below.
languages:
  {en: 26, '': 8, de: 12, fr: 8, es: 4, pt: 4, it: 4, ru: 0.5, nl: 0.5, pl: 0.5, cs: 0.3, tr: 0.3, da: 0.2, sv: 0.2, zh: 0.5}
locales: {en-US: 8, en-GB: 4, de-DE: 3, fr-FR: 3, es-ES: 3, pt-BR: 2, it-IT: 2, nl-NL: 0.5, pl-PL: 0.3, sv-SE: 0.3}
# The chance that a record which has a variable is cited without it. A group may have its own.
dropped: {issue: 0.25, DOI: 0.6, URL: 0.6, collection-title: 0.6, page: 0.05, editor: 0.08, author: 0.012, issued: 0.01}
# The chance that a record which lacks a variable is given one.
added: {collection-title: 0.04}
# `switches` are spare variables, each set by this chance, by which our own styles choose between their habits.
groups:
  - weight: 10
    styles: [apa, apa-6th-edition, chicago-author-date-16th-edition, chicago-notes-bibliography-16th-edition,
             chicago-notes-bibliography-17th-edition, modern-language-association, mhra-notes-publisher-place, ieee,
             nlm-citation-sequence, harvard-cite-them-right, american-medical-association, nature,
             american-chemical-society, american-physics-society, american-physics-society-without-titles,
             american-institute-of-physics, institute-of-physics-numeric, institute-of-physics-harvard,
             association-for-computing-machinery, association-for-computational-linguistics, elsevier-harvard,
             springer-lecture-notes-in-computer-science, springer-basic-author-date, din-1505-2,
             associacao-brasileira-de-normas-tecnicas, iso690-author-date-fr, iso690-author-date-es]
  - weight: 10
    styles: [encyclopedia]
    locales: {en-US: 1, en-GB: 1}
    types: {webpage: 45, article-newspaper: 25, book: 15, article-journal: 10, chapter: 5, report: 1}
    switches: {status: 0.6, dimensions: 0.6, scale: 0.3, note: 0.12}
    dropped: {author: 0.2, publisher-place: 0.5, issued: 0.1}
    journal_publisher: 0.25
  - weight: 5
    styles: [american-physics-society-without-titles, american-physics-society, american-institute-of-physics,
             institute-of-physics-harvard, institute-of-physics-numeric, royal-society-of-chemistry, angewandte-chemie,
             american-chemical-society, elsevier-without-titles, springer-physics-brackets, the-astrophysical-journal]
    locales: {en-US: 1}
    types: {article-journal: 80, book: 8, paper-conference: 5, article: 6, thesis: 1}
    dropped: {issue: 0.8, DOI: 0.85, author: 0.06}
  - weight: 9
    styles: [humanities]
    locales: {it-IT: 4, de-DE: 3, fr-FR: 2, en-GB: 2, es-ES: 2}
    types: {book: 60, article-journal: 20, chapter: 17, thesis: 3}
    switches: {status: 0.5, dimensions: 0.35, scale: 0.3, version: 0.2, archive: 0.4, call-number: 0.5, source: 0.4}
    place_alone: 0.7

genres:
  thesis: [PhD thesis, Ph.D. thesis, PhD dissertation, Ph.D. dissertation, Doctoral dissertation, "Master's thesis", MSc thesis,
           M.A. thesis, Unpublished doctoral dissertation, PhD diss., Ph.D. Dissertation, "Bachelor's thesis", Thesis (Ph.D.), Dissertation, Diss., Diplomarbeit,
           Masterarbeit, Thèse de doctorat, Mémoire de maîtrise, Thèse de doctorat en histoire, Tesis doctoral,
           Tesis de maestría, Tese (Doutorado em Educação), Dissertação (Mestrado em Letras), Tese de doutorado,
           Dissertação de mestrado, Tesi di laurea, Tesi di dottorato]
  report: [Technical Report, Technical report, Tech. Rep., Tech. rep., Research Report, Working Paper, Working paper, Discussion Paper,
           Report, Final report, Policy Brief, Project Report, Special Report, Occasional Paper, Research Paper, Policy Paper,
           Technical Memorandum, Technical Note, Diskussionspapier, Gutachten, Informe técnico, Arbeitspapier, Forschungsbericht, Rapport technique, Document de travail,
           Documento de trabajo, Texto para discussão]
  manuscript: [Unpublished manuscript, Manuscript, Mimeo, Ms., Unveröffentlichtes Manuskript]
editions: ['2., überarb. Aufl.', '3., erweiterte Auflage', '5., vollständig überarbeitete Auflage', 2nd ed., 3rd edn, Rev. ed.,
           Second edition, 2nd Edition, Revised and expanded edition, 2nd rev. ed., 2e éd., 3e éd. revue et augmentée, Nouvelle édition, 2ª ed., 3. ed. rev. e ampl., 2a ed.]
volume_counts: [vols., vols., vol., v., v., voll., voll., Bde., Bände, tomos, volumes]
dashes: ['———', '———', '——', '---', '______', '—']
media: [PDF, PDF, PDF, pdf, Video, DVD]
languages_noted: [in French, in German, in Spanish, in Italian, in Japanese, in Russian, in Swedish, in Dutch, in Polish,
                  in Portuguese, in Norwegian, in Chinese, in Korean, in Czech, in Hungarian, in Greek, in Turkish, in Thai, in Finnish,
                  in Danish, in Bulgarian, in Croatian, in Romanian, in Icelandic, in Hebrew, in Arabic, in Indonesian]
subtitle_marks: ['. ', '. ', '. ', '. ', ': ', ' : ', ' – ', ' - ', ', ', '; ']
place_marks: ['/', '/', ' / ', '-', ' - ', '–', '–', '/', '-', ', ', '; ', ' and ', ' & ', ' und ']
place_endings: [' u.a.', ' u. a.', ' [u.a.]', ' etc.', ' et al.']
