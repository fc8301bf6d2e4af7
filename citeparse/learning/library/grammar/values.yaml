# Values that libraries seldom hold, in the notation of derivation.py. $topic and $noun are words from some title;
# $city, $town, $journal, $press and $surname are any of the library's.

# Numbers and dates
some-year: [[2, '19%#'], '199#', [3, '200#'], [3, '201#'], [2, '202#'], [0.3, '203#']]
day: ['%', [2, '1#'], '2#']
two-digit-day: ['0%', '1#', '2#']
two-digit-month: [[9, '0%'], '10', '11', '12']
long-month: [January, February, March, April, May, June, July, August, September, October, November, December]
short-month: [Jan., Feb., Mar., Apr., May, June, July, Aug., Sept., Sep., Oct., Nov., Dec., Jan, Feb, Jun, Jul, Oct, Dec]
german-month: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
portuguese-month: [jan., fev., mar., abr., maio, jun., jul., ago., set., out., nov., dez.]
month: ['<long-month>', '<short-month>']
iso-date: ['<some-year>-<two-digit-month>-<two-digit-day>']
dotted-date: ['<two-digit-day>.<two-digit-month>.<some-year>', '<day>.%.<some-year>']
some-date:
  - [3, '<month> <day>, <some-year>']
  - [3, '<day> <month> <some-year>']
  - [2, '<iso-date>']
  - '<two-digit-month>/<two-digit-day>/<some-year>'
  - '<dotted-date>'
days: ['<month> <day>-<day>, <some-year>', '<day>–<day> <month> <some-year>', '<month> 2# - <month> %, <some-year>', '<month> <some-year>']
small-number: [[3, '%'], [3, '%#'], [2, '%##'], [1.5, '%###']]
numeral: [[3, I], [3, II], [2, III], IV, V, VI, VII, IX, XII]
nth: [[3, '%th'], [4, '%#th'], '%1st', '%2nd', '%3rd', 1st, 2nd, 3rd, First, Second, Third, Fourth, Fifth, Sixth, Seventh,
      Eighth, Ninth, Tenth, Eleventh, Twelfth, Fifteenth, Twentieth, Twenty-First, Thirty-Fourth]
acronym: [[3, '@@@'], [4, '@@@@'], [2, '@@@@@'], [0.5, '@@'], [0.5, '@o@@'], [0.5, '@@@-@@@'], [0.3, 'Euro@@']]

report-number: ['##', '###', '####', '%####', '##-##', '19##-##', '20##/##', 'TR-##-###', 'CS-##-##', 'RR-####', '@@@-@@-20##-###',
                '@@@/@@-##-###']
article-number: ['e#####', 'e1######', '0#####', '1#####', '#####', '###', 'L##', 'A###', 'R###-R###', 'S##-S##', 'P0####',
                 '%###0@', '%####@', [0.4, '19##'], [0.2, '20##'], [0.3, '1# ###-1# ###']]
large-volume: [[6, '%###'], '1####', [1.5, '20%#'], '200#', '201#']
arxiv-number: [[3, '1#0%.#####'], [4, '2#0%.#####'], '1#1#.####', '2#0%.#####v%', 'hep-th/9#0####', 'cond-mat/0#0####', 'math/0#0####']
arxiv-class: [cs.CL, cs.LG, cs.CV, stat.ML, math.AG, math.PR, quant-ph, hep-ph, astro-ph.GA, cond-mat.str-el, gr-qc, cs]
preprint: [[4, 'arXiv:<arxiv-number>'], 'arXiv preprint arXiv:<arxiv-number>', [2, 'arXiv:<arxiv-number> [<arxiv-class>]']]
isbn-number: ['978-#-###-#####-#', '#-###-#####-#', '978##########', '978-##-#####-##-#', '#-##-######-X']
issn-number: ['####-####', '####-###X', '########']

# Places and bodies
country: [[4, USA], [2, UK], [2, Germany], [2, France], [2, Italy], [2, China], Japan, Spain, Canada, Australia, Sweden, Greece,
          The Netherlands, Portugal, Austria, Belgium, Switzerland, Denmark, Poland, Brazil, India, Czech Republic, South Korea]
state: [CA, NY, MA, NJ, PA, WA, TX, IL, FL, RI, DC, MD, CO, GA, OR, HI, IN, OH, MI, MN, CT, NC, VA, WI, NH, AZ, ME, 'ON', BC, NSW,
        Mass., Calif., N.J., Conn., Ill., Ind.]
town-and-region: [[5, '$town, <state>'], [2, '$town, <country>'], '$town (<state>)', '$town, <state>, USA', '$surname <landform>, <state>']
landform: [Falls, Park, Hill, Springs, City, Beach, Heights, Bay, River, Valley]
venue: [[4, '$city, <country>'], [2, '$city, <state>, USA'], '$city, <state>', '$city', [0.2, Virtual Event]]
society: [[6, IEEE], [6, ACM], [2, IEEE Computer Society], [2, ACM Press], IEEE Press, [2, Association for Computing Machinery],
          [2, Association for Computational Linguistics], [5, Springer], [2, Springer-Verlag], [2, Springer Berlin Heidelberg],
          [2, Springer International Publishing], AAAI Press, PMLR, USENIX Association, SIAM, 'Curran Associates, Inc.', IOS Press,
          Morgan Kaufmann, American Mathematical Society, Amer. Math. Soc., SPIE, North-Holland, Elsevier, [2, '<acronym>'],
          [3, '$surname'], 'International Society for $topic', '$topic Association', 'European $topic Association (<acronym>)']
institution:
  - [3, 'University of $city']
  - [2, '$surname University']
  - [3, 'Department of $topic, University of $city']
  - 'Dept. of $topic, $surname Univ.'
  - 'School of $topic, $city University'
  - '$city Institute of Technology'
  - 'Institut für $noun, Universität $city'
  - 'Université de $city'
  - 'Universidad de $city'
agency:
  - [2, '<institution>']
  - [2, '<acronym>']
  - [2, 'National <body> of $topic']
  - [3, '<body> for $topic']
  - 'International $topic <body>'
  - '$topic <body>'
  - '$surname Research'
  - '$surname Laboratories'
  - 'U.S. Department of $noun'
  - 'Ministry of $noun and $noun'
  - 'Bundesministerium für $noun und $noun'
  - 'Ministerio de $noun'
  - '$noun-Stiftung'
  - [2, '<division>, <higher-body>']
  - [2, '<learned-body>']
division: ['Division of $noun', '$topic Branch', '$topic Unit', 'Office of $noun', 'Department of $noun and $noun', '$topic Program',
           'Dirección General de $noun', 'Direction de la $noun', 'Abteilung $noun']
higher-body: ['Department of $noun', 'Ministry of $noun', 'Government of <country>', 'University of $town', 'Ministerio de $noun y $noun',
              'Ministère de la $noun', 'National <body> of $noun', '<acronym>']
learned-body:
  - [2, '<learned-field> Society of $town']
  - '$town <learned-field> Society'
  - '$town Museum of Natural History'
  - '$town Academy of Sciences'
  - 'National Museum of <country>'
  - '$surname Museum'
  - '$town Botanical Garden'
  - 'State <learned-field> Survey'
  - 'Muséum de $town'
  - 'Musée royal de la $noun'
  - 'Jardin botanique de $town'
  - 'Société $noun de $town'
  - 'Museo Nacional de $noun'
  - 'Instituto de $noun de $town'
  - 'Istituto $noun di scienze, lettere ed arti'
  - 'Museu de $noun da Universidade de $town'
  - 'Akademie der Wissenschaften zu $town'
learned-field: [Zoological, Entomological, Botanical, Geological, Historical, Natural History, Philosophical, Royal, Geographical, Biological]
firm: [[6, '$surname'], '$surname & $surname', '$surname-$surname', '@. $surname', '@.@. $surname & Co.', 'Éditions $surname', '$surname Editore',
       'Editorial $noun', '$noun Edizioni', 'Verlag von $surname', '$surname Publishers', '$noun Books', [0.4, '$surname Editores S. A.']]
issuer-of-books: [[5, '<agency>'], [5, '<firm>'], [0.4, '<learned-body> & <learned-body>']]
issuer-of-collections: [[3, '<society>'], [2, '<firm>'], '<agency>']
body: [Institute, Bureau, Centre, Center, Office, Council, Agency, Association, Foundation, Society, Commission, Laboratory]
group:
  - [3, '<agency>']
  - [3, '<acronym> <team>']
  - '$topic <team>'
  - '<panel> on $topic'
  - '<panel> on $topic of $noun in $noun'
  - '<agency>: <panel> on $topic'
  - '<agency>, <panel> on $topic'
  - '<agency> (<acronym>)'
  - 'The $noun Developers'
team: [[3, Collaboration], Consortium, Study Group, Working Group, Team, Investigators]
panel: [[2, Committee], Expert Panel, Task Force, Working Party, Advisory Board, Subcommittee, Commission]
brand: ['$noun$noun', 'Open$noun', '$noun@@', [2, '$surname'], [2, '<acronym>'], [0.7, '$noun'], [0.4, '$noun-$noun'], [0.3, '@%@'],
        '<known-brand>', [0.5, '<known-brand> contributors'], [0.7, '<known-brand>, <tagline>']]
known-brand: [[3, Wikipedia], Google, Microsoft, GitHub, Mozilla, Intel, Statista, Wiktionary, [3, '$surname']]
terse-title: [[3, '$noun'], [2, '<acronym>'], '$noun$noun', '$noun <acronym>', '@@/@', [3, '$topic']]
tagline: ['the $lower $lower', 'la $lower $lower', 'l’$lower $lower', 'die $lower $noun']

# Journals whose names look like several fields
journal-name: [[5, '<learned-journal>'], [2, '<acronym>'], '$topic, IEEE Transactions on', '$noun, $noun & $noun', [0.2, '% $noun'], [0.4, Proc. SPIE]]
learned-journal: [[4, '<organ><journal-section>'], [2, '<organ>'], [3, '$journal<journal-section>']]
organ:
  - [6, '<organ-kind> of the <learned-body>']
  - '<organ-kind> of the Faculty of $noun, $town University'
  - 'Annales de la Société $noun de $town'
  - 'Bulletin du Muséum de $town'
  - 'Mémoires de l’Académie des $noun de $town'
  - 'Mitteilungen aus dem $noun Museum in $town'
  - 'Abhandlungen der $noun Gesellschaft'
  - 'Annali del Museo Civico di $town'
  - 'Anales del Instituto de $noun'
  - 'Boletim do Museu $surname'
organ-kind: [[3, Bulletin], [3, Proceedings], [2, Journal], [2, Memoirs], [2, Transactions], Annals, Records, Occasional Papers, Publications]
journal-section:
  - [4, ', $town']
  - [2, ', <subject>']
  - [2, ', Series @, <subject>']
  - ', Series @: <subject>'
  - '. Series @, <subject>'
  - ' (<subject>)'
  - ', Serie <subject>'
  - ', <numbered-run>'
  - ', <subject>, <numbered-run>'
  - ', <learned-body>'
  - ', <learned-body>, $town'
subject: [[2, Botany], [2, Zoology], Entomology, Geology, Biological Sciences, Natural Sciences, Earth Sciences, Zoologie, Botanique, Biologie,
          Mathematisch-naturwissenschaftliche Klasse, [5, '$noun']]
numbered-run: ['ser. %', 'Series %', New Series, 'n.s.', Nouvelle série, Neue Folge, Supplement]

# Series and proceedings
series-name:
  - [5, 'Lecture Notes in <discipline>']
  - [2, '<series-kind> in <discipline>']
  - [4, '<series-kind> in $topic']
  - [2, '<owner> <series-kind> in $topic']
  - [2, '<owner> <series-kind> in <discipline>']
  - '<owner> <series-kind> on $topic'
  - [2, '<owner> $topic Series']
  - '$topic Series'
  - [2, '<discipline> <series-kind>']
  - '$topic and Its Applications'
  - '$noun and $topic'
  - '$topic'
  - [2, '<short-series>']
  - 'Proceedings of $topic'
  - '<acronym> Conference Series'
  - '<acronym> Workshop Proceedings'
  - '<acronym> Symposium Series'
  - 'Beiträge zur $noun'
  - 'Schriften zur $noun'
short-series: [[3, LNCS], LNAI, LIPIcs, CCIS, EPTCS, 'LN@@', Lect. Notes Comput. Sci., Lecture Notes in Math., Grad. Texts in Math.,
               Contemp. Math., Proc. Sympos. Pure Math., Progr. Math., Proc. SPIE, ASP Conf. Ser., Ann. of Math. Stud.]
series-kind: [[3, Studies], [3, Series], [2, Monographs], Texts, Graduate Texts, Tracts, Advances, Progress, Topics, Frontiers,
              Lecture Notes, Lectures, Working Papers, Contributions, Methods, Library, Surveys, Handbooks, International Series]
discipline: [[4, Computer Science], [2, Mathematics], [2, Physics], Artificial Intelligence, Statistics, Economics, Linguistics,
             Applied Mathematics, Pure and Applied Mathematics, Molecular Biology, Engineering, Logic, Chemistry, Philosophy,
             Operations Research, Information Systems, Social Psychology, Earth Sciences, Modern History]
owner: [Springer, Cambridge, Oxford, Wiley, Princeton, Routledge, [3, '$surname'], [2, '$city'], '<acronym>']
meeting-kind: [[6, International Conference], [4, Conference], [2, Symposium], [2, International Symposium], [3, Workshop],
               [2, International Workshop], Annual Meeting, Annual Conference, European Conference, World Congress, Joint Conference,
               international conference, annual symposium, Colloquium]
sponsor: [[7, ''], [2, 'IEEE '], [2, 'ACM '], 'ACM SIG@@@ ', 'IEEE/@@@ ', '<acronym> ']
short-name: ['<acronym> <some-year>', '<acronym> ’##', '<acronym>’##', '<acronym>', '<acronym>-##']
proceedings:
  - [6, 'Proceedings of the <nth> <sponsor><meeting-kind> on $topic<meeting-details>']
  - [2, 'Proceedings of the <some-year> <sponsor><meeting-kind> on $topic<meeting-details>']
  - [2, 'Proceedings of the <sponsor><meeting-kind> on $topic and $topic']
  - [3, '<some-year> <sponsor><meeting-kind> on $topic (<acronym>)']
  - '<some-year> <sponsor><nth> <meeting-kind> on $topic'
  - [3, '<nth> <sponsor><meeting-kind> on $topic<meeting-details>']
  - [3, '<sponsor><meeting-kind> on $topic<meeting-details>']
  - [2, '$topic - <nth> <meeting-kind>, <acronym> <some-year>, <venue>, <days><closing-words>']
  - [2, '$topic, <nth> <meeting-kind>, <short-name><meeting-details>']
  - '$noun, $noun, and $topic: <nth> <meeting-kind>, <short-name>, <venue>, <days><closing-words>'
  - '<nth> <acronym> Workshop. $topic, $noun and $topic'
  - [2, '$topic – <acronym> <some-year>']
  - '$topic <some-year>'
  - '$topic (<acronym>), <some-year> <sponsor><meeting-kind> on'
  - 'Annual Meeting of the <country> $noun Association'
  - '$topic <some-year>: $topic'
  - [2, 'Proc. <nth> <short-meeting> $topic']
  - [2, 'Proc. <short-name>']
  - [2, 'Proceedings of <short-name>']
  - [3, '<short-name>']
  - 'Advances in $topic Systems'
  - 'Advances in $topic %#'
short-meeting: [Int. Conf., Int. Conf. on, IEEE Conf., ACM Symp. on, Annu. Symp., Int. Workshop]
meeting-details: [[8, ''], [3, ' (<short-name>)'], [2, ', <short-name>'], ', <acronym> <some-year>, <venue>, <days>', ' (Volume %: Long Papers)']
closing-words: [[2, ', Proceedings'], [2, '. Proceedings'], ', Proceedings, Part I', ', Revised Selected Papers', '']

# Parts of titles that look like other fields
misleading-opening: [[5, '<false-start>: '], [2.5, '<false-start>. '], [0.5, '$noun, $noun, $noun. '], [0.3, '%# ']]
false-start: ['$noun <some-year>', '$topic in <some-year>', '%D $noun', 'In $topic', '$noun <some-year> results', '<acronym>(@)', '<acronym>-%',
              [4, '<acronym>'], [3, '$noun'], [2, '$surname'], [0.6, '$lower'], [0.4, '1%##']]
misleading-ending: [[4, '. <numeral>'], [2, '. Part <numeral>'], '. Part %', ', <numeral>', '. <numeral>. $topic', '. Part <numeral>. $topic',
                    ' (<numeral>)', ' (<acronym>)', ' ($noun, $noun)', ' ($noun: $noun)']
subtitle: ['$noun, $noun, $noun', '$noun, $noun, and $topic', '$noun, $noun und $noun', '$noun – $noun – $noun', '$topic, 1%##–1%##']
