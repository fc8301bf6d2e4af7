# Words that announce a field, in English, German, French, Spanish, Portuguese, Italian, Russian, Chinese, Japanese and
# Korean. Case and punctuation do not matter.
version: 1
classes:
  month:
    words: [
      January, February, March, April, May, June, July, August, September, October, November, December, Jan, Feb, Mar,
      Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Spring, Summer, Fall, Autumn, Winter,
      Januar, Februar, März, Mai, Juni, Juli, Oktober, Okt, Dezember, Dez,
      janvier, janv, février, févr, fév, mars, avril, avr, juin, juillet, juil, juill, août, septembre, octobre, novembre,
      décembre, déc, printemps, été, automne, hiver,
      enero, ene, febrero, marzo, abril, abr, mayo, junio, julio, agosto, ago, septiembre, octubre, noviembre,
      diciembre, dic, janeiro, fevereiro, fev, março, maio, junho, julho, setembro, set, outubro, out, novembro,
      dezembro, gennaio, febbraio, aprile, maggio, giugno, luglio, settembre, ottobre, dicembre,
      янв, февр, апр, авг, сент, окт, нояб, дек, января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря,
    ]
  dated_word: {words: [published, updated, last updated, last modified, posted, published online, issue of, copyright]}
  undated_word:
    words: [n d, no date, undated, s d, s f, o J, sans date, sin fecha, б г, in press, forthcoming, im Druck,
            sous presse, à paraître, en prensa, no prelo, in corso di stampa, в печати]
  access_word:
    words: [
      accessed, last accessed, date accessed, access date, date of access, retrieved, viewed, cited, visited,
      last visited, consulted, downloaded, abgerufen, aufgerufen, zuletzt abgerufen, zuletzt geprüft, Zugriff,
      letzter Zugriff, zugegriffen, Abruf, Stand, consulté, consultée, page consultée, cité, consultado, consulta,
      fecha de consulta, recuperado, accedido, citado, acceso, acesso, acessado, consultato, ultimo accesso, accesso,
      дата обращения, дата доступа, 访问日期, 引用日期, 参照, 閲覧, 最終閲覧日, アクセス, 검색일, 접속일, 접속, 검색,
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
  others_word: {words: [et al, et alii, and al, and others, u a, et coll, y otros, e outros, и др, 等, 他, ほか, 외]}
  name_suffix: {words: [Jr, Sr, II, III, 2nd, 3rd, Filho, Neto, Júnior]}
  see_word: {words: [see, see also, cf, vgl, voir, véase, см]}
  same_word: {words: [ibid, ibidem, ibíd, ibídem, ivi, idem, id, eadem, ders, dies, ebd, там же, он же, она же, 同上, 위의 책, 위의 글, 상게서]}
  editor_word:
    words: [
      ed, eds, editor, editors, edited, edited by, ed by, compiled by, comp, comps, compilador, Herausgeber, Herausgeberin, edición de, Hrsg, Hrg, Hg, Hgg, hrsg von, hg von, hg v, hrsg v,
      herausgegeben von, éd, éds, dir, dirs, sous la direction de, sous la dir de, édité par, dirigé par, coord, coords,
      editores, editado por, organização de, organizado por, org, orgs, a cura di, cur, ред, под ред, под общ ред, отв ред, редкол, гл ред, науч ред, под науч ред, под редакцией, сост,
      主编, 主編, 編, 编, 編著, 편, 엮음,
    ]
  translator_word:
    words: [
      trans, transl, tr, translated, translated by, trans by, translator, translators, translation by, übers,
      übers von, ubersetzt von, übersetzt von, aus dem Englischen von, aus dem Amerikanischen von,
      aus dem Französischen von, aus dem Italienischen von, aus dem Spanischen von, aus dem Russischen von,
      translated from the French by, translated from the German by, translated from the Russian by,
      translated from the Spanish by, translated from the Italian by, "traduit de l'anglais par", "trad de l'anglais par",
      "traduit de l'allemand par", "trad de l'allemand par", "traduit de l’anglais par", "trad de l’anglais par",
      пер с нем, пер с фр, trad, traduit par, traduction de, trad de, traducción de, traducido por, tradução,
      tradução de, traduzione di, trad di, trad it, trad it di, пер, пер с англ, перевод, 译, 譯, 訳, 監訳, 역, 옮김,
    ]
  edition_word:
    words: [ed, edn, edition, Aufl, Auflage, Ausgabe, éd, édition, edición, edição, edizione, изд, издание, 版, 판]
  edition_kind:
    words: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, revised, rev, new, expanded,
            enlarged, updated, reprint, international, überarb, überarbeitete, erw, erweiterte, aktualisierte, nouvelle,
            deuxième, segunda, seconda, atual, ampl, aum, corr, revue, augmentée, перераб, доп, испр]
  volume_word: {words: [vol, vols, volume, volumen, v, Bd, Band, Jg, Jahrgang, t, tome, tomo, año, ano, т, том]}
  issue_word:
    words: ['no', nos, n, nº, núm, num, número, numéro, number, nr, issue, iss, Heft, H, fasc, вып, выпуск, бр, кн]
  supplement_word: {words: [suppl, supp, supplement, sup, pt, part, special issue]}
  page_word: {words: [p, pp, page, pages, pg, pgs, S, SS, Seite, Seiten, pág, págs, pag, pagg, páginas, с, стр]}
  thesis_word:
    words: [
      thesis, dissertation, diss, PhD, Ph D, MSc, M Sc, doctoral, "Master's", "Master’s", Masters thesis, Doktorarbeit,
      Diploma thesis, Master thesis, Bachelor thesis, "Bachelor's", Honours thesis, Licentiate, MPhil, DPhil, BSc,
      Diplomarbeit, Masterarbeit, Bachelorarbeit, Magisterarbeit, Habilitationsschrift, thèse, mémoire de, tesis, tese,
      doctorat, doctorado, doutorado, mestrado, dottorato, laurea, канд, д-ра, наук, специальность, dissertação, monografia, trabalho de conclusão, tesi, дис, дисс, диссертация, автореф, автореферат,
      学位论文, 學位論文, 博士论文, 硕士论文, 博士論文, 碩士論文, 修士論文, 学位論文, 학위논문, 석사학위논문, 박사학위논문,
      석사학위, 박사학위, 석사논문, 박사논문,
    ]
  report_word:
    words: [
      technical report, tech report, tech rep, research report, internal report, final report, report no, rep no,
      open-file report, technical note, technical memorandum, working paper, working papers, discussion paper,
      white paper, research paper, policy brief, RFC, preprint, e-print, manuscript, unpublished, mimeo, patent, pat,
      Arbeitspapier, Forschungsbericht, rapport technique, rapport de recherche, document de travail, brevet,
      documento de trabajo, informe técnico, relatório técnico, texto para discussão, препринт, патент, пат,
    ]
  report_hint: {words: [report, rep, paper, note, memo, memorandum, TR, standard, rapport, Bericht, informe, relatório]}
  medium_word:
    words: [Internet, WWW Document, Impreso, Imprimé, online, on-line, serial online, print, web, video, film, DVD, CD-ROM, blog post, PDF, e-book,
            Kindle, tweet, press release, podcast, blog, сайт, electronic resource, computer software, data set, dataset, en ligne, en línea, em linha,
            электронный ресурс, текст, текст электронный, текст непосредственный]
  identifier_word: {words: [arXiv, ISBN, ISSN, PMID, PMCID, PMC, PubMed, OCLC, Bibcode, JSTOR, MR, Zbl, SSRN, hal]}
  doi_word: {words: [doi]}
  note_word:
    words: [
      to appear, to appear in, submitted to, accepted in, in press, submitted, forthcoming, in preparation, reprinted, reprint, accepted, to be published,
      under review, personal communication, private communication, original work published, originally published,
      Epub, ahead of print, advance online publication, erratum, see also, and references therein, cited on page,
      in Russian, in Chinese, in Japanese, in Korean, in German, in French, in Spanish, in Portuguese, in Persian,
      erscheint in, foreword by, preface by, introduction by, with an introduction, préface de, prefazione di,
      prólogo de, загл с экрана, abstract, prepared for, prepared by, im Druck, sous presse, à paraître, en prensa, no prelo, в печати,
    ]
  republished_word:
    words: [also, reprinted, reprint, republished, erratum, original work published, originally published, first published,
            Epub, archived from, wiederabgedruckt, wieder in, repris dans]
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
