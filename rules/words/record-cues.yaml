# Words that the cleaners of records read and the rules do not: each is safe only inside a field that is already known.
# A list with the name of one in general/cue-words.yaml adds to it. A `_hint` list adds to the `_word` list of its name.
version: 1
classes:
  # Dates
  february: {words: [fevrier]}
  march: {words: [maerz, mrz, marco]}
  august: {words: [aout]}
  december: {words: [decembre]}
  spring: {words: [frühling, primavera, весна]}
  summer: {words: [sommer, verano, verão, estate, лето]}
  autumn: {words: [herbst, otoño, outono, autunno, осень]}
  winter: {words: [invierno, inverno, зима]}
  access_hint: {words: [обращения, consultazione]}
  # These say nothing in a date. One that is an access word too does not make a date an access date.
  date_filler:
    words: [
      am, at, data, del, di, el, em, en, er, from, il, im, in, le, nd, o, 'on', rd, st,
      stand, th, the, vom, von, º, г, год, года, от, 号, 年, 日, 月, 號, 년, 월, 일, v, du,
    ]
  circa_word: {words: [c, ca, circa, um, vers, ок]}
  undated_hint: {words: [s a]}
  status_word:
    words: [
      in prep, in review, submitted for publication, accepted for publication,
      pub ahead of print, online ahead of print, in stampa, 印刷中, 待刊, 출판 예정, 출판예정,
    ]
  # Each with its first year.
  era_name: {words: [明治 1868, 大正 1912, 昭和 1926, 平成 1989, 令和 2019, 民國 1912, 民国 1912]}

  # Roles
  editor_hint:
    words: [
      compiled, compiler, cura, curatore, direction, edd, editado, herausgegeben,
      organizado, organização, red, éditeur, édité, редакцией, 編集, 监修, 監修,
    ]
  translator_hint:
    words: [
      tradotto, traducción, traducido, traduction, traduit, traduzido, traduzione,
      translation, ubersetzt, übersetzt, übersetzung, 翻译, 翻訳,
    ]
  other_role_word:
    words: [
      directed, director, directors, illus, illustrated, interviewed, narrated, perf,
      performed, produced, written, 共著, 著, 撰, 지음, 저,
    ]
  # The small words of "edited and translated by".
  role_link: {words: [a, del, la, sob, sous, v, англ, науч, нем, общ, отв, под, с, фр, '{by_word}']}
  by_word: {words: [by, von, par, por, de, di]}
  role_adjective:
    words: [
      general, gen, consulting, series, guest, managing, chief, volume, associate, senior, executive,
    ]
  from_language_word:
    words: [
      translated from, aus dem, aus der, trad de, trad du, traduit de, traduit du, traducido del,
      traduzido do, tradotto dal,
    ]
  in_hint: {words: [见, 見, 载, 載, 收于, 收於, 收入, 载于, 載於]}
  latin_in_phrase: {words: [in vitro, in vivo, in situ, in silico]}
  and_hint: {words: ['{dotted_and}', avec, och, og, en, a, i, unter Mitarbeit von, in collaboration with]}
  dotted_and: {words: [u]}  # written with a full stop
  others_hint: {words: ['& al', y col, y cols, e col, e cols, i in, m fl, e a, 等人]}
  on_behalf_word: {words: [for, for the, on behalf of, on behalf of the, the]}
  same_word: {words: [ib]}
  same_author_word: {words: [ead]}

  # Numbers
  volume_hint: {words: [volumes, bde, jahrg, tom, anno, année]}
  issue_hint: {words: [nro, numero, fascicolo, 통권]}
  page_hint: {words: [pags, página, pagina, pagine, c, at, sp, col, cols, 頁, 页]}
  supplement_hint: {words: [supl, supplément, suplemento, 增刊, 増刊]}
  part_hint: {words: [teil, partie, parte, ч, часть]}
  article_number_word: {words: [article, art, artikel, artículo, artigo, articolo, id, paper]}
  chapter_number_word: {words: [chapter, chap, ch, kap, kapitel, chapitre, cap, capítulo, capitolo, гл, глава]}
  number_word: {words: ['no', nos, nr, nº, 'n', num, núm, number]}
  version_word: {words: [version, ver, v]}
  number_filler: {words: [id, 'no', number, o, 第, 제]}
  # Words that follow their number.
  after_volume: {words: [卷, 巻, 권, 집, 輯, 辑, 册, 冊, jg, jahrgang, bd, band]}
  after_issue: {words: [期, 号, 號, 호, 月号]}
  after_page: {words: [页, 頁, 쪽, 면, ページ, 頁以下, 页以下]}
  after_page_count: {words: [p, pp, pages, pgs, s, seiten, págs, páginas, pagine, с, c, стр, f]}
  after_volume_count: {words: [vols, vol, volumes, v, bde, bände, tomes, tomos, volumi, т, voll, voli, vv]}
  illustration_word:
    words: [
      fig, figs, figures, pl, pls, plate, plates, table, tables, tabs, map, maps, ill, Abb, Taf,
    ]
  edition_hint: {words: [ausg, edit, ediz]}
  ordinal_ending: {words: [a, d, da, e, eme, er, nd, o, ra, rd, re, st, ta, te, th, ª, º, è, ème, е, ое, ье, 第, 제]}
  edition_1: {words: [erste, première, primera, primeira, prima, первое, 初版, 초판, 第一版]}
  edition_2: {words: [zweite, seconde, второе, 第二版]}
  edition_3: {words: [dritte, troisième, tercera, terceira, terza, третье, 第三版]}
  edition_4: {words: [vierte, quatrième, cuarta, quarta, четвертое, 第四版]}
  edition_5: {words: [fünfte, cinquième, quinta, пятое, 第五版]}
  edition_6: {words: [sechste, sixième, sexta, sesta]}

  # Addresses and titles
  link_hint:
    words: [
      abgerufen, accessible, acessível, adresse, all, arxiv, availability, central,
      consultable, da, e, eprint, in, indirizzo, internet, l, link, línea, or, preprint,
      print, prints, pubmed, pubmedcentral, site, uri, via, von, web, website, адресу,
      доступно, по, ресурс, электронный, 取自, 网址, 출처,
    ]
  # These keep their full stop at the end of a field.
  closing_abbreviation:
    words: [
      al, bros, calif, co, conn, corp, etc, ill, inc, jr, ltd, mass, md, mich, minn, pa, pp, sp, spp, sr,
      univ, vt, wis,
    ]
  # These do not, though they may end an abbreviated title.
  unclipped_word: {words: [Cell, Cancer, Court, Code, Act, Law]}

  # Law
  versus_mark: {words: [v, vs, versus, gegen]}
  case_opening: {words: [In re, Re, Ex parte, In the matter of]}
  statute_noun: {words: [Act, Regulation, Regulations, Directive, Ordinance, Verordnung, Richtlinie, Gesetz]}
  decision_noun: {words: [Urteil, Beschluss, Beschluß, '{clipped_decision}', Judgment, Judgement, Arrêt, Sentenza, Sentencia]}
  instrument_noun: {words: [Order, Rules]}  # these name a law only beside a number
  clipped_decision: {words: [Urt, Beschl]}
  section_mark: {words: [s, ss, sec, secs, sect, section, sections]}
  docket_mark:
    words: [
      Case, Cases, Joined Cases, Case No, Docket, Docket No, App no, App nos, Application no,
      Civil Action No, Az, Aktenzeichen, Rs, Rechtssache, verb Rs, Pub L, Pub L No, Public Law, Public Law No,
    ]
  applied_word: {words: [filed, filed on, angemeldet, angemeldet am, déposé le]}
  patent_office: {words: [US, EP, WO, DE, FR, GB, CN, JP, KR, RU, CA, AU, ES, BR, CH, NL]}
