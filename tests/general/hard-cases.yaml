# One invented reference for each kind of case that parsers commonly get wrong. test_references.py explains the notation.
initials without stops:
  text: "Brannigold P, Adeyinka-Roux TO, Wu Q. Grip strength in beekeepers. Scand J Rural Med. 2019;44(2):101-9."
  type: article-journal
  author: Brannigold/P.; Adeyinka-Roux/T. O.; Wu/Q.
  title: Grip strength in beekeepers
  container-title: Scand J Rural Med
  issued: 2019
  volume: 44
  issue: 2
  page: 101-9
suffixes inside a list:
  text: "Benning CR, Holloway Jr. JT, Sayre PD, II, and Oake M. 2003. Deer browse and oak regeneration. Forest Notes 7:1-14."
  author: Benning/C. R.; Holloway/J. T./Jr.; Sayre/P. D./II; Oake/M.
  title: Deer browse and oak regeneration
  container-title: Forest Notes
particles:
  text: "De Wit, J., van Rhijn, A. B., & Von Essen, L. (2015). Cycling to school. Transport and Health, 2(4), 501-509."
  author: De Wit/J.; van+Rhijn/A. B.; Von Essen/L.
  title: Cycling to school
full names that run into the title:
  text: "Grace Hall, Martin Field, Rose Park, Wen Li and Amir Church. MOSAIC: stitching drone images in the field. Journal of Field Robotics, 2018, vol. 35, no. 4, pp. 500-521."
  author: Hall/Grace; Field/Martin; Park/Rose; Li/Wen; Church/Amir
  title: "MOSAIC: stitching drone images in the field"
  container-title: Journal of Field Robotics
inverted names joined by and:
  text: "Van Oyen, Greet and Baptiste, Remy J. and Sato, Noriko, Tipping and the Weather: Evidence from Taxi Receipts (October 14, 2016). Eastfield Working Paper No. 16-22."
  type: report
  author: Van Oyen/Greet; Baptiste/Remy J.; Sato/Noriko
  title: "Tipping and the Weather: Evidence from Taxi Receipts"
  issued: 2016-10-14
  number: 16-22
an organisation that looks like a person:
  text: "Ramblers Cymru 2019, Walking near livestock, Ramblers Cymru, viewed 3 March 2021, <https://www.example.org/safety/livestock>."
  type: webpage
  author: "{Ramblers Cymru}"
  title: Walking near livestock
  issued: 2019
  accessed: 2021-3-3
  URL: https://www.example.org/safety/livestock
no author, and years in the title:
  text: "Births and deaths 1971-2011 [Internet]. Oslo: Island Statistics Office; 2012 [cited 2020 Jan 3]. Available from: https://example.org/pop#t1."
  author:
  title: Births and deaths 1971-2011
  publisher-place: Oslo
  publisher: Island Statistics Office
  issued: 2012
  accessed: 2020-1-3
  URL: https://example.org/pop#t1
a question mark closes the title:
  text: "Ottoline Baer and Rui Figueiral. Who reads the release notes? Software Upkeep Letters, 14(3):201–219, 2018."
  title: Who reads the release notes?
  container-title: Software Upkeep Letters
a quotation inside a quoted title:
  text: "S. Abiodun and L. Kranz, ““Is this thing on?” Microphone anxiety in remote meetings,” in Proceedings of the Symposium on Remote Work, 2021, pp. 1-7."
  type: paper-conference
  title: “Is this thing on?” Microphone anxiety in remote meetings
  container-title: Proceedings of the Symposium on Remote Work
no title and no separators:
  text: "Zdrojek Ż K et al 2016 Meas. Instrum. Methods C 118 23"
  author: Zdrojek/Ż. K.
  title:
  container-title: Meas. Instrum. Methods C
  issued: 2016
  volume: 118
  page: 23
an article number and a prefixed DOI:
  text: "Sundaram V, Beaulac É. Noise in neonatal units. Open Nurs J. 2020;15(7):e0235512. doi:10.5555/onj.0235512."
  page: e0235512
  DOI: 10.5555/onj.0235512
a supplement:
  text: "Amato G, Reyl F. Asthma diaries in schools. Clin Allergy Pract. 1999;54(Suppl 4):S7-S12."
  volume: 54
  issue: Suppl 4
  page: S7-S12
pages that look like years:
  text: 'H. Tsegaye and O. Lund, "Ice loads on floating turbines," Journal of Offshore Energy, vol. 9, no. 4, pp. 2011-2019, 2018.'
  page: 2011-2019
  issued: 2018
a DOI with brackets, in brackets:
  text: "Ruud, K. (1998). Lichen growth on gravestones. Northern Botany, 9, 1-12. (doi:10.5555/0022-0981(98)90012-X)"
  page: 1-12
  DOI: 10.5555/0022-0981(98)90012-X
a URL with a query, and a double issue:
  text: "Obi, T. (2012). Who owns a wreck? Maritime Review, 4(1/2), 5-31. Retrieved from https://example.org/a.aspx?id=2012&p=5."
  issue: 1/2
  page: 5-31
  URL: https://example.org/a.aspx?id=2012&p=5
an arXiv id that begins like a year:
  text: "Mina Farouk and Leo Brandt. Parsing without trees. arXiv preprint arXiv:1910.91234, 2019."
  type: article
  title: Parsing without trees
  issued: 2019
  number: arXiv:1910.91234
a chapter with editors and an edition:
  text: "Weir, L., & Amin, S. (2001). Fog signals. In T. Okoye & R. P. Lund (Eds.), Sound at sea (2nd ed., pp. 3-20). Bristol: Oyster Press."
  type: chapter
  editor: Okoye/T.; Lund/R. P.
  title: Fog signals
  container-title: Sound at sea
  edition: 2
  page: 3-20
  publisher-place: Bristol
  publisher: Oyster Press
a thesis with no separators:
  text: "Aldana R 2011 Laser cooling of trapped barium ions PhD Thesis University of Eastmoor"
  type: thesis
  title: Laser cooling of trapped barium ions
  publisher: University of Eastmoor
a report number with another year in it:
  text: 'A. Brill and M. Ceesay, "Timing of the calorimeter trigger," Tech. Rep. CAL-INT-2015-002, Southern Collider Laboratory, 2017.'
  type: report
  number: CAL-INT-2015-002
  publisher: Southern Collider Laboratory
  issued: 2017
no date, but a date of access:
  text: "Harrowby, E. (n.d.). Keeping quail in the garden. Retrieved December 1, 2022, from https://example.org/quail"
  title: Keeping quail in the garden
  issued: n.d.
  accessed: 2022-12-1
a list number, a French month and a no-break hyphen:
  text: "27.\tLefrançois M, Đurić N. Wrist pain in violin makers. Rev Rhum Prat. févr 2018;85(1):61‑7."
  citation-number: 27
  author: Lefrançois/M.; Đurić/N.
  container-title: Rev Rhum Prat
  issued: 2018-2
  page: 61-7
German slashes, Jahrgang and Heft:
  text: "Eichendorn, Ute/Prahl, Sven (2011): Nachbarschaft auf Zeit. In: Zeitschrift für Stadtforschung, Jg. 14, Heft 3, S. 45–67."
  type: article-journal
  author: Eichendorn/Ute; Prahl/Sven
  container-title: Zeitschrift für Stadtforschung
  volume: 14
  issue: 3
  page: 45-67
French capitals and (dir.):
  text: "DELORMEAU Agnès et KERVRAN Loïc (dir.), Vivre au bord du fleuve, Rennes, Éditions du Ponant, 2016."
  type: book
  author:
  editor: DELORMEAU/Agnès; KERVRAN/Loïc
  title: Vivre au bord du fleuve
  publisher-place: Rennes
  publisher: Éditions du Ponant
Spanish double surnames:
  text: "Barrenechea Olmo, José Ignacio y Marín Cuesta, Elena (2006). «Las cofradías del mar». Cuadernos de Historia Litoral, vol. 5, núm. 2, pp. 101-128."
  author: Barrenechea Olmo/José Ignacio; Marín Cuesta/Elena
  title: Las cofradías del mar
  volume: 5
  issue: 2
ABNT with a city after the journal:
  text: "ALBUQUERQUE, Rui Mauro; PIRES, Joana. Pesca artesanal e crédito rural. Cadernos do Litoral, Salvador, v. 9, n. 1, p. 33-52, jan./jun. 2008."
  author: ALBUQUERQUE/Rui Mauro; PIRES/Joana
  container-title: Cadernos do Litoral
  publisher-place: Salvador
  issued: 2008-1/2008-6
GOST with two slashes:
  text: "Заозёрский И. В., Кутепова Н. Н. Ледовый режим малых рек // Известия географического общества. 2014. Т. 46, № 2. С. 112-120."
  author: Заозёрский/И. В.; Кутепова/Н. Н.
  title: Ледовый режим малых рек
  container-title: Известия географического общества
  volume: 46
  issue: 2
  page: 112-120
GB/T 7714 with no spaces:
  text: "[12]韩沐阳,欧阳澈.盐碱地苜蓿的根系分布[J].草地生态学报,2020,28(5):1301-1309."
  type: article-journal
  author: 韩/沐阳; 欧阳/澈
  title: 盐碱地苜蓿的根系分布
  container-title: 草地生态学报
  issued: 2020
  page: 1301-1309
a Chinese book with full-width marks:
  text: "沈硯秋，《晚明書坊與士人》。香港：南風出版社，2003年。"
  type: book
  title: 晚明書坊與士人
  publisher-place: 香港
  publisher: 南風出版社
  issued: 2003
