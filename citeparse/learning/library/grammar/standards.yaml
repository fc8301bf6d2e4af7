# Families of styles that follow a national standard; sciences.yaml explains their keys.
# With `language`, a family draws only on records whose title has a match for that pattern.

# DIN 1505.
din:
  weight: 4
  types: {article-journal: 22, paper-conference: 20, book: 20, chapter: 18, report: 8, thesis: 6, webpage: 6}
  switches: {inverted: 1}
  dropped: {collection-title: 0.3, translator: 1}
  added: {collection-title: 0.25, editor: 0.3, DOI: 0.1}
  place_alone: 0.05
  publisher_alone: 0.3
  rules:
    inverted-name: [[3, '$family, $given'], [3, '$FAMILY, $given'], '$family, $initials', '$FAMILY, $initials']
    next-name: ['<inverted-name>']
    inner-name: ['<inverted-name> (Hrsg.)']
    between: [[2, ' ; '], '; ']
    before-last: ['<between>']
    others: [' u. a.', ' et al.']
    names: ['$authors', '!authors $inner-editors']
    head: ['<label><names: >']
    date: [[6, '$year'], '<german-month> $year']
    imprint: [[3, '$place : $publisher'], '$place: $publisher', [4, '!place $publisher'], '!publisher $place']
    series: ['?volume $series {collection-title <small-number>}', '$series']
    cued-pages: ['S. $pages']
    cued-volume: ['Bd. $volume']
    cued-edition: ['?edition {edition %. Aufl.}', '?edition {edition %. Auflage}']
    editors-and-host: ['In: <$inner-editors: >$container']
    link: ['$url', '$url. – {accessed Zugriffsdatum: <dotted-date>}', 'URL $url']
    extras: ['<. – standard-number><. link><. – doi>']
    version: ['{issued Version: <date>}']
    article-journal: ['<head><$title. >In: $container< $volume>< ($year)><journal-month><, german-issue><, cued-pages><extras>']
    journal-month: [[4, ''], ', {issued <german-month>}']
    german-issue: ['Nr. $issue']
    book: ['<head>$title<. cued-volume><. cued-edition><. imprint><, date>< (series)><extras>']
    chapter: ['<head>$title. <editors-and-host>< cued-volume><. imprint><, date>< (series)><, cued-pages><extras>']
    paper-conference: [[2, '<chapter>'], '<head>$title. <editors-and-host>< $publisher><, date><, cued-pages><extras>']
    report: ['<head>$title< / $publisher><. $place><, date>< ($number)>. – $genre<extras>', '<head>$title< / $publisher><. version><. $url>. – $genre',
             '<head>$title< / $publisher><. version><. $url><. $year>< ($number)>. – $genre']
    thesis: ['<head>$title<. $place><, $publisher>, $genre<, date><extras>']
    webpage: ['<head>$title<. $url><. version>', '<head>$title<. date><. – link>']

# ABNT NBR 6023, of Brazil.
abnt:
  weight: 2.5
  types: {article-journal: 30, book: 28, chapter: 17, paper-conference: 10, thesis: 15}
  switches: {inverted: 1}
  dropped: {DOI: 0.9, URL: 0.7, translator: 1}
  added: {publisher-place: 0.9}
  place_alone: 0.02
  rules:
    inverted-name: [[2, '$FAMILY, $initials'], '$FAMILY, $given']
    next-name: ['<inverted-name>']
    inner-name: ['<inverted-name>']
    between: ['; ']
    before-last: ['; ']
    editor-cue: [' (Org.)', ' (org.)', ' (Ed.)', ' (Coord.)', ' (orgs.)']
    head: ['<names. >']
    imprint: ['$place: $publisher', '!place [{publisher-place S.l.}]: $publisher', '!publisher $place']
    cued-volume: ['v. $volume']
    cued-issue: ['n. $issue']
    cued-pages: ['p. $pages']
    cued-edition: ['?edition {edition %. ed.}']
    date: [[3, '$year'], '<portuguese-month> $year', '<portuguese-month>/<portuguese-month> $year']
    link: ['<url>. {accessed Acesso em: <day> <portuguese-month> <some-year>}']
    url: ['Disponível em: ‹$url›', 'Disponível em: $url']
    extras: ['<available>.']
    available: ['?url . <link>']
    journal-place: ['', ', {publisher-place $city}']
    article-journal: ['<head><$title. >$container<journal-place><, cued-volume><, cued-issue><, cued-pages><, date><extras>']
    extent: ['', '. {page %## p}']
    book: ['<head>$title<. cued-edition><. imprint><, $year><. cued-volume><extent><closing-series><extras>']
    closing-series: ['. ($series, {collection-title %#})', '. ($series)']
    in-editors: ['In: $inner-editors<editor-cue>']
    editors-and-host: ['?editors <in-editors>. $container', '!editors In: $container']
    chapter: ['<head>$title. <editors-and-host><. cued-edition><. imprint><, $year><. cued-pages><extras>']
    meeting: [CONGRESSO BRASILEIRO, ENCONTRO NACIONAL, SIMPÓSIO, SEMINÁRIO INTERNACIONAL, REUNIÃO ANUAL]
    annals: ['Anais...', 'Anais [...].', 'Proceedings...', 'Resumos...']
    paper-conference: ['<head>$title. {container-title In: <meeting> DE $TOPIC, %#., <some-year>, $city. <annals>}< imprint><, $year><. cued-pages><extras>']
    degree: ['Tese (Doutorado em $noun)', 'Dissertação (Mestrado em $topic)', 'Trabalho de Conclusão de Curso (Graduação em $noun)']
    faculty: ['Universidade Federal de $city', 'Faculdade de $noun, Universidade de $city', 'Instituto de $noun, Universidade Estadual de $city']
    thesis: ['<head>$title<. $year>. {page %## f}. {genre <degree>} – {publisher <faculty>}<, $place><, $year><extras>']

# GOST 7.1 and 7.0.5, of Russia. The names after the slash are a note, since they repeat those at the head.
gost:
  weight: 2.5
  types: {article-journal: 35, book: 35, chapter: 18, thesis: 12}
  switches: {inverted: 1, repeated: 0.4}
  dropped: {DOI: 0.9, URL: 0.9, translator: 1}
  added: {publisher-place: 1}
  place_alone: 0.3
  language: '[а-я]{4}'
  rules:
    '¶': ['. – ', '. ', [0.3, '. — ']]
    inverted-name: ['$family, $initials', '$family $initials', '$family $close-initials']
    next-name: ['<inverted-name>']
    inner-name: ['$initials $family', '$close-initials $family']
    between: [', ']
    before-last: [', ']
    others: [' [и др.]', ' и др.']
    head: ['?repeated <label><$first-author. >', '!repeated <label><$authors. >']
    responsible: ['?repeated  / {note $inner-authors}']
    edited: ['под ред. $inner-editors', 'отв. ред. $inner-editors']
    town: [[3, М.], Москва, СПб., Л., Казань, Новосибирск, Екатеринбург, Киев, Томск, Минск]
    imprint: ['$place : $publisher', '{publisher-place <town>}: $publisher', '!publisher {publisher-place <town>}']
    cued-volume: ['Т. $volume']
    cued-issue: [[3, '№ $issue'], 'Вып. $issue']
    cued-pages: ['С. $pages']
    cued-edition: ['?edition {edition %-е изд.}', '?edition {edition %-е изд., перераб. и доп.}']
    link: ['URL: $url ({accessed дата обращения: <dotted-date>})']
    extras: ['<¶doi><¶link>.']
    article-journal: ['<head>$title<responsible> // $container<¶$year><¶cued-volume><, cued-issue><¶cued-pages><extras>']
    book: ['<head>$title<responsible><¶cued-edition><¶imprint><, $year>¶{page %## с}<extras>']
    chapter: ['<head>$title<responsible> // $container< / edited><¶imprint><, $year><¶cued-pages><extras>']
    degree: ['дис. … канд. <science> наук', 'дис. ... д-ра <science> наук : 0%.00.0%', 'автореф. дис. … канд. <science> наук : %#.0%.0%']
    science: [ист., филол., техн., экон., пед., юрид., физ.-мат., биол.]
    candidate: ['?repeated  / {note $surname <russian-name>}']
    russian-name: [Иван Петрович, Анна Сергеевна, Сергей Николаевич, Ольга Ивановна, Дмитрий Олегович, Елена Юрьевна]
    thesis: ['<head>$title : {genre <degree>}<candidate>¶{publisher-place <town>}<, $year>¶{page %## с}.']

# GB/T 7714 of China, and the styles of its law and social science. Libraries hold few Chinese records, so the words are
# made up: $han is any common character.
chinese:
  weight: 3.5
  types: {article-journal: 28, book: 25, chapter: 18, paper-conference: 5, thesis: 8, webpage: 7, report: 9}
  switches: {bracketed: 0.3, wide: 0.4}
  rules:
    '¶': ['!wide . ', [0.4, '!wide .'], '?wide ．']
    '·': ['!wide , ', [0.4, '!wide ,'], '?wide ，']
    colon: ['!wide : ', [0.4, '!wide :'], '?wide ：']
    label: [[3, '[$label] '], '', [0.3, '〔$label〕 ']]
    surname: [王, 李, 张, 刘, 陈, 杨, 黄, 赵, 吴, 周, 徐, 孙, 马, 朱, 胡, 郭, 何, 林, 高, 郑, 張, 陳, [8, '$han']]
    person: [[3, '<surname>$han$han'], '<surname>$han']
    people: [[4, '<person>'], [2, '<person>·<person>'], '<person>·<person>·<person>', '<person>·<person>·<person>·等', '<person>、<person>']
    word: [[40, '$han$han'], [3, 的], 与, 及其, 中国, 研究, 分析, 发展, 问题, 理论, 技术, 社会, 教育, 历史, 应用, 方法, 编辑, 工作, 大学, 管理, 文化, 经济,
           系统, 基于, 现代, 出版, 标准, 信息, 科学, 影响, 翻译, 北京, 进展]
    phrase: ['<word><word>', [2, '<word><word><word>'], [3, '<word><word><word><word><word>'], [2, '<word><word><word><word><word><word><word><word>']]
    wording: [[12, '<phrase>'], [2, '<phrase>：<phrase>'], '<phrase>——<phrase>', '“<word><word>”<phrase>', '<phrase>“<word>”', '<word> %# <phrase>',
              [0.4, '<phrase>：<word><word>（<numeral>）'], [0.3, '<phrase> <some-year>']]
    town: [[6, 北京], [2, 上海], 南京, 武汉, 广州, 天津, 台北, 成都, [2, '$han$han']]
    chinese-body: ['中国<word><word>学会', '全国<word><word>委员会', '国家<word>局', '<town><word>研究所', '<town>大学<word><word>研究中心', '<word><word>重点实验室',
                   '《<word><word>》杂志社', '中国<word>科学院<word>编辑室']
    writers: [[10, '{author <people>}'], '{organisation <chinese-body>}']
    heading: ['{title <wording>}']
    periodical: ['<word><word>学报', '<word>研究', '<word><word>', '中国<word>', '<word>与<word>', '<town>大学学报(<word>科学版)', '<word><word>杂志']
    volume-name: ['<wording>', '<word><word>研讨会论文集', '<word><word>文集', [0.4, '<some-year> <word><word><word>学术会议论文集']]
    house: [[3, '<word>出版社'], '<town>大学出版社', '中国<word><word>出版社', 商务印书馆, 中华书局, '<word>书店']
    imprint: ['{publisher-place <town>}<colon>{publisher <house>}']
    when: ['{issued <some-year>}']
    range: ['{page %#-%##}', '{page %##}', '{page %～%#}', '{page %#—%#}']
    cited: ['<colon><range>', '']
    rendered: [[5, ''], '{translator <people>·译}¶', '{translator <people>译}¶', '{edition % 版}¶', [0.3, '{edition 修订本}¶']]
    compilers: ['{editor <people>}¶', '{editor <people>主编}¶', '{editor <people>·编}¶', [0.5, '{editor <chinese-body>}¶'],
                [0.3, '{editor <chinese-body>·<chinese-body>}¶'], '']
    in-english: [[10, ''], '（{note $SURNAME @ @, $SURNAME @. $topic $topic[J]. Journal of $topic, <some-year>, %#(%): %#-%#. in Chinese}）']
    online: [[6, '.'], '?url [{accessed <iso-date>}]. $url.']
    quoted: ['《<heading>》']
    article-journal:
      - '!bracketed <label><writers>¶<heading>[{medium J}]¶{container-title <periodical>}·<when>·{volume %#}({issue %})<colon><range>.<in-english>'
      - [0.3, '!bracketed <label><writers>¶<heading>[{medium J}]¶{container-title <periodical>}·<when>({issue %#})<colon><range>.']
      - [0.3, '!bracketed <label><writers>¶<heading>¶{container-title <periodical>}·<when><old-numbers><colon><range>']
      - '?bracketed <label><writers>：<quoted>，{container-title 载《<periodical>》}{issued <some-year>年}{issue 第%期}，{page 第%#页}。'
      - '?bracketed <writers>，<when>，<quoted>，《{container-title <periodical>}》{issue 第%期}。'
      - '?bracketed <writers>（<when>）。<heading>。{container-title <periodical>}，{volume %#}（{issue %}），<range>。'
    old-numbers: ['·{volume %#}（{issue %}）', '（{issue %}）', '·{volume %#}({issue %})']
    book:
      - '!bracketed <label><writers>¶<heading>[{medium M}]¶<rendered><imprint>·<when><cited>.'
      - '?bracketed <label><writers>：<quoted><revised>，{publisher <house>}{issued <some-year>年版}，{page 第%#页}。'
      - '?bracketed <writers>，<when>，<quoted><revised>，{publisher-place <town>}：{publisher <house>}。'
    revised: [[5, ''], '{edition 修订版}', '（{edition 第%版}）', '，{translator <people>译}', [0.6, '{volume 第%卷}'], [0.3, '{volume 第%、%卷}'],
              [0.3, '{volume 第%卷}，{translator <people>译}']]
    chapter:
      - [2, '!bracketed <label><writers>¶<heading>[{medium <part-mark>}]//<compilers>{container-title <volume-name>}¶<imprint>·<when><cited><online>']
      - '!bracketed <label><writers>¶<heading>[{medium A}]¶<compilers>{container-title <volume-name>}[{medium C}]¶<imprint>·<when><cited>.'
      - [0.4, '!bracketed <label><writers>¶<heading>[{medium A}]¶<compilers>{container-title <volume-name>}[{medium C}]¶<when><cited>.']
      - '!bracketed <label><writers>¶<heading>¶{editor 见<colon><people><compiled>}¶{container-title <volume-name>}¶<imprint>·<when><cited>'
      - [0.3, '!bracketed <label><writers>¶<heading>¶{editor 见<colon><people><compiled>}¶{container-title <volume-name>}¶<when><cited>.']
      - '?bracketed <writers>（<when>）。<heading>。{editor 载于<people>（主编）}，{container-title <volume-name>}（{page 页 %#-%##}）。<imprint>。'
      - '?bracketed <writers>（<when>）。<heading>。{container-title <volume-name>}（{page 页 %#-%##}）。<imprint>。'
      - '?bracketed <label><writers>：<quoted>，{editor 载<people>主编}：《{container-title <volume-name>}》，{publisher <house>}{issued <some-year>年版}。'
    compiled: [[2, 主编], 编, '']
    part-mark: [M, C, G, M/OL]
    paper-conference: ['<label><writers>¶<heading>[{medium C}]¶{container-title <word><word>第$han届<word>研讨会}·{publisher-place 中国$han$han<town>}¶<when><cited>.']
    degree: [博士学位论文, 硕士学位论文, 博士论文, 研究报告]
    thesis:
      - '!bracketed <label><writers>¶<heading>[{medium D}]¶{publisher-place <town>}<colon>{publisher <town><word>大学}·<when>.<in-english>'
      - '?bracketed <label><writers>：<quoted>，{genre <degree>}，{publisher <town>大学}，{issued <some-year>年}。'
    webpage: ['<label><writers>¶<heading>[{medium EB/OL}]¶({issued <iso-date>})[{accessed <iso-date>}]<¶$url>.']
    report:
      - '<label><writers>¶<heading><colon>{docket <patent-number>}[{medium P}]¶{issued <iso-date>}.'
      - '<label><writers>¶<heading><colon>{publisher-place 中国}·{docket <patent-number>}[{medium P}]¶{issued <iso-date>}.'
      - '<label>{organisation <chinese-body>}¶<heading><colon>{docket GB/T %###—<some-year>}[{medium S}]¶<imprint>·<when><cited>.'
    patent-number: ['CN20##1#######.#', 'CN1########A', '20##2#######.#']
