# Words that announce a field, in English, German, French, Spanish, Portuguese, Italian, Russian, Chinese, Japanese and
# Korean. Case and punctuation do not matter. An entry in braces stands for another list, which says more exactly what
# its words mean. The cleaners of records read these lists too, and words/record-cues.yaml adds to them.
version: 1
classes:
  month:
    words: [
      '{january}', '{february}', '{march}', '{april}', '{may}', '{june}', '{july}', '{august}', '{september}',
      '{october}', '{november}', '{december}', '{spring}', '{summer}', '{autumn}', '{winter}',
    ]
  january: {words: [January, Jan, Januar, Jänner, janvier, janv, enero, ene, janeiro, gennaio, январь, января, янв]}
  february:
    words: [
      February, Feb, Februar, février, févr, fév, febrero, fevereiro, fev, febbraio, февраль, февраля, февр,
    ]
  march: {words: [March, Mar, März, mars, marzo, março, март, марта]}
  april: {words: [April, Apr, avril, avr, abril, abr, aprile, апрель, апреля, апр]}
  may: {words: [May, Mai, mayo, maio, maggio, май, мая]}
  june: {words: [June, Jun, Juni, juin, junio, junho, giugno, июнь, июня]}
  july: {words: [July, Jul, Juli, juillet, juil, juill, julio, julho, luglio, июль, июля]}
  august: {words: [August, Aug, août, agosto, ago, август, августа, авг]}
  september:
    words: [
      September, Sep, Sept, septembre, septiembre, setiembre, setembro, set, settembre, сентябрь, сентября,
      сент,
    ]
  october: {words: [October, Oct, Oktober, Okt, octobre, octubre, outubro, out, ottobre, октябрь, октября, окт]}
  november: {words: [November, Nov, novembre, noviembre, novembro, ноябрь, ноября, нояб]}
  december:
    words: [
      December, Dec, Dezember, Dez, décembre, déc, diciembre, dic, dezembro, dicembre, декабрь, декабря, дек,
    ]
  spring: {words: [Spring, printemps, Frühjahr]}
  summer: {words: [Summer, été]}
  autumn: {words: [Fall, Autumn, automne]}
  winter: {words: [Winter, hiver]}
  dated_word: {words: [published, updated, last updated, last modified, posted, published online, issue of, copyright]}
  undated_word:
    words: [
      n d, no date, undated, s d, s f, o J, sans date, sin fecha, б г, ohne Jahr, sem data, senza data,
      date unknown, '{in_press_word}',
    ]
  in_press_word:
    words: [
      in press, forthcoming, im Druck, im Erscheinen, sous presse, à paraître, en prensa, no prelo,
      in corso di stampa, в печати,
    ]
  access_word:
    words: [
      accessed, last accessed, date accessed, access date, date of access, retrieved,
      viewed, cited, visited, last visited, consulted, downloaded, abgerufen, aufgerufen,
      zuletzt abgerufen, zuletzt geprüft, Zugriff, letzter Zugriff, zugegriffen, Abruf,
      Stand, consulté, consultée, page consultée, cité, consultado, consulta,
      fecha de consulta, recuperado, accedido, citado, acceso, acesso, acessado,
      consultato, ultimo accesso, accesso, дата обращения, дата доступа, 访问日期, 引用日期, 参照,
      閲覧, 最終閲覧日, アクセス, 검색일, 접속일, 접속, 검색, zitiert, consultada, ultima consultazione,
      visitato,
    ]
  link_word:
    words: [
      URL, available, available at, available from, available online, available online at, available on, retrieved from,
      retrieved, from, at, see, available at SSRN, retirado de, online, online at, accessed at, verfügbar unter, online verfügbar unter, abrufbar unter,
      online unter, unter, disponible, disponible sur, disponible à, disponible en, en ligne, repéré à, récupéré de,
      recuperado de, obtenido de, disponível em, disponivel em, disponibile su, disponibile, режим доступа, 入手先,
    ]
  in_word: {words: [in, dans, en, em, в, в кн, в сб]}
  and_word: {words: [and, '&', und, et, 'y', e, и, with]}
  others_word:
    words: [
      et al, et alii, and al, and others, u a, et coll, y otros, e outros, и др, 等, 他, ほか,
      외, et alia, and colleagues, et autres, und andere, e altri, и другие, та ін,
    ]
  name_suffix: {words: [Jr, Sr, III, 2nd, 3rd, Jnr, Snr, '{generation_word}', '{kinship_word}']}
  generation_word: {words: [II]}
  kinship_word: {words: [Filho, Neto, Júnior, Sobrinho]}
  see_word: {words: [see, see also, cf, vgl, voir, véase, см]}
  same_word:
    words: [
      ibid, ibidem, ibíd, ibídem, ivi, ebd, там же, 同上, 위의 책, 위의 글, 상게서, ebenda, 同書, 同上书,
      同上書, 위의 논문, '{same_author_word}',
    ]
  same_author_word: {words: [idem, ídem, id, eadem, ders, dies, derselbe, dieselbe, dieselben, он же, она же]}
  editor_word:
    words: [
      ed, eds, editor, editors, edited, edited by, ed by, compiled by, comp, comps,
      compilador, Herausgeber, Herausgeberin, edición de, Hrsg, Hrg, Hg, Hgg, hrsg von,
      hg von, hg v, hrsg v, herausgegeben von, éd, éds, dir, dirs, sous la direction de,
      sous la dir de, édité par, dirigé par, coord, coords, editores, editado por,
      organização de, organizado por, org, orgs, a cura di, cur, ред, под ред,
      под общ ред, отв ред, редкол, гл ред, науч ред, под науч ред, под редакцией, сост,
      主编, 主編, 編, 编, 編著, 편, 엮음, a c di, éditeurs, coordinador, coordinadores, organizador,
      organizadores, compiladores, compilers, general editor, consulting editor, 编著, 편저,
    ]
  translator_word:
    words: [
      trans, transl, tr, translated, translated by, trans by, translator, translators,
      translation by, übers, übers von, ubersetzt von, übersetzt von,
      aus dem Englischen von, aus dem Amerikanischen von, aus dem Französischen von,
      aus dem Italienischen von, aus dem Spanischen von, aus dem Russischen von,
      translated from the French by, translated from the German by,
      translated from the Russian by, translated from the Spanish by,
      translated from the Italian by, "traduit de l'anglais par", "trad de l'anglais par",
      "traduit de l'allemand par", "trad de l'allemand par", traduit de l’anglais par,
      trad de l’anglais par, пер с нем, пер с фр, trad, traduit par, traduction de,
      trad de, traducción de, traducido por, tradução, tradução de, traduzione di,
      trad di, trad it, trad it di, пер, пер с англ, перевод, 译, 譯, 訳, 監訳, 역, 옮김,
      Übersetzer, traduzido por, tradotto da,
    ]
  edition_word:
    words: [ed, edn, edition, Aufl, Auflage, Ausgabe, éd, édition, edición, edição, edizione, изд, издание, 版, 판]
  edition_kind:
    words: [
      revised, rev, new, expanded, enlarged, updated, reprint, international, überarb, überarbeitete, erw,
      erweiterte, aktualisierte, nouvelle, atual, ampl, aum, corr, revue, augmentée, перераб, доп, испр,
      '{edition_1}', '{edition_2}', '{edition_3}', '{edition_4}', '{edition_5}', '{edition_6}', '{edition_7}',
      '{edition_8}', '{edition_9}', '{edition_10}',
    ]
  edition_1: {words: [first]}
  edition_2: {words: [second, deuxième, segunda, seconda]}
  edition_3: {words: [third]}
  edition_4: {words: [fourth]}
  edition_5: {words: [fifth]}
  edition_6: {words: [sixth]}
  edition_7: {words: [seventh]}
  edition_8: {words: [eighth]}
  edition_9: {words: [ninth]}
  edition_10: {words: [tenth]}
  volume_word: {words: [vol, vols, volume, volumen, v, Bd, Band, Jg, Jahrgang, t, tome, tomo, año, ano, т, том]}
  issue_word:
    words: ['no', nos, n, nº, núm, num, número, numéro, number, nr, issue, iss, Heft, H, fasc, вып, выпуск, бр, кн]
  supplement_word: {words: [suppl, supp, supplement, sup, special issue, '{part_word}']}
  part_word: {words: [pt, part]}
  page_word: {words: [p, pp, page, pages, pg, pgs, S, SS, Seite, Seiten, pág, págs, pag, pagg, páginas, с, стр]}
  thesis_word:
    words: [
      thesis, dissertation, diss, PhD, Ph D, doctoral, Masters thesis, Doktorarbeit,
      Diploma thesis, Master thesis, Bachelor thesis, Honours thesis, DPhil, Diplomarbeit,
      Masterarbeit, Bachelorarbeit, Magisterarbeit, Habilitationsschrift, thèse,
      mémoire de, tesis, tese, doctorat, doctorado, doutorado, mestrado, dottorato,
      dissertação, trabalho de conclusão, tesi, дис, дисс, диссертация, автореф,
      автореферат, 学位论文, 學位論文, 博士论文, 硕士论文, 博士論文, 碩士論文, 修士論文, 学位論文, 학위논문, 석사학위논문, 박사학위논문,
      석사학위, 박사학위, 석사논문, 박사논문, '{degree_word}',
    ]
  degree_word:
    words: [
      MSc, M Sc, BSc, MPhil, "Master's", Master’s, "Bachelor's", Licentiate, laurea, monografia, канд, д-ра,
      наук, специальность,
    ]
  report_word:
    words: [
      technical report, tech report, tech rep, research report, internal report, final report, report no,
      rep no, open-file report, technical note, technical memorandum, working paper, working papers,
      discussion paper, white paper, research paper, policy brief, RFC, Arbeitspapier, Forschungsbericht,
      rapport technique, rapport de recherche, document de travail, documento de trabajo, informe técnico,
      relatório técnico, texto para discussão, '{patent_word}', '{preprint_word}', '{manuscript_word}',
    ]
  patent_word: {words: [patent, pat, brevet, патент, пат]}
  preprint_word: {words: [preprint, e-print, препринт]}
  manuscript_word: {words: [manuscript, unpublished, mimeo]}
  report_hint: {words: [paper, note, memo, memorandum, TR, standard, '{report_noun}']}
  report_noun: {words: [report, rep, rapport, Bericht, informe, relatório]}
  medium_word:
    words: [
      Internet, WWW Document, Impreso, Imprimé, online, on-line, serial online, print, web, CD-ROM, PDF,
      e-book, Kindle, tweet, press release, сайт, electronic resource, en ligne, en línea, em linha,
      электронный ресурс, текст, текст электронный, текст непосредственный, '{film_word}', '{blog_word}',
      '{broadcast_word}', '{software_word}', '{dataset_word}',
    ]
  film_word: {words: [video, film, DVD]}
  blog_word: {words: [blog, blog post]}
  broadcast_word: {words: [podcast]}
  software_word: {words: [computer software]}
  dataset_word: {words: [data set, dataset]}
  identifier_word: {words: [arXiv, ISBN, ISSN, PMID, PMCID, PMC, PubMed, OCLC, Bibcode, JSTOR, MR, Zbl, SSRN, hal]}
  doi_word: {words: [doi]}
  note_word:
    words: [
      to appear in, submitted to, accepted in, reprinted, reprint, Epub, erratum, see also,
      and references therein, cited on page, in Russian, in Chinese, in Japanese, in Korean, in German,
      in French, in Spanish, in Portuguese, in Persian, erscheint in, foreword by, preface by,
      introduction by, with an introduction, préface de, prefazione di, prólogo de, загл с экрана, abstract,
      prepared for, prepared by, '{in_press_word}', '{status_word}', '{original_word}',
      '{communication_word}',
    ]
  status_word:
    words: [
      to appear, submitted, in preparation, accepted, to be published, under review, Epub ahead of print,
      ahead of print, advance online publication,
    ]
  original_word: {words: [original work published, originally published, first published]}
  communication_word: {words: [personal communication, private communication]}
  republished_word:
    words: [
      also, reprinted, reprint, republished, erratum, Epub, archived from, wiederabgedruckt, wieder in,
      repris dans, '{original_word}',
    ]
  printer_word: {words: [printed by, printed for, published by, issued by, distributed by, chez, impr]}
  presented_word: {words: [paper presented at, presented at, poster presented at, talk given at, présenté à, Vortrag]}
  collection_word: {words: [Handbook, Readings in, Encyclopedia, Companion, Dictionary, Festschrift, Handbuch, Lexikon]}
  series_word: {words: [series, ser, Reihe, Schriftenreihe, coll, collection, colección, coleção, collana, серия]}
  server_name: {words: [bioRxiv, medRxiv, ChemRxiv, PsyArXiv, SocArXiv, EarthArXiv, CoRR, Research Square]}
  repository_name: {words: [Zenodo, Figshare, Dryad, GitHub, YouTube, Vimeo, PANGAEA, Dataverse, OSF]}
  newspaper_word: {words: [Times, Post, Guardian, News, Telegraph, Independent, Observer, Economist, Monde, Daily]}
  prose_word:
    words: [I, we, you, your, our, my, please, is, are, was, were, have, has, will, would, should, this, that, it, ist,
            could, been, had, they, these, there, sind, wir, wird, werden, wurde, wurden, nous, est, sont, ont, été, fue, fueron,
            están, foi, foram, são, sono, è, был, была, были, мы, это]
  plain_abbreviation:  # clipped words of journals' names that are also ordinary words
    words: [Am, Can, Class, Euro, Part, Mon, Not, Top, Rev, Mat, Nat, Gen, Sol, Dig, Art, Met, Mar, Far, Port, Pan]
  short_form:
    words: [
      Proc, Int, Intl, Natl, Conf, Symp, Ann, Tech, Rep, Dept, Univ, Ph, Sc, vs, St, Mt, Dr, Mr, Mrs, Vol, 'No', Pub,
      Publ, Co, Inc, Ltd, Corp, Jr, sp, spp, subsp, var, cv, nov, gen, ca, etc, Bros, ed, eds, Hrsg, al, науч, конф,
      междунар, сб, тр, гос, ун, им, канд, техн, экон, пед, дис, автореф, учеб, вестн, журн, изв, ред,
    ]
  organisation_word:
    words: [
      Ajuntament, Ayuntamiento, Generalitat, Diputación, Diputació, Municipalidad, Gemeente, Provincie,
      Ministerie, Stichting, Rijksinstituut, Vereniging, Kommune, Gemeinde, Landkreis, Behörde, Mairie,
      Comune, Regione, Câmara, Ministerstwo, Ministerstvo, Urząd, Úřad, Municipality, Commissariat, Assemblée,
    ]
