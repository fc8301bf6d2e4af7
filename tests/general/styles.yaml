# Invented references in each style, kind of work and language that the general rules cover.
APA:
  text: "Nkemelu, A., & Dorn, P. (2012a). Counting in honey bees. Animal Cognition Review, 7(2), 90–104. https://doi.org/10.5555/acr.2012.7"
  author: Nkemelu/A.; Dorn/P.
  issued: 2012
  year-suffix: a
  title: Counting in honey bees
  container-title: Animal Cognition Review
  DOI: 10.5555/acr.2012.7
APA, in press:
  text: "Ferrante, O., & Blythe, S. (in press). Naps and word learning. Journal of Infant Cognition."
  status: in press
  issued:
  container-title: Journal of Infant Cognition
MLA:
  text: 'Oduya, Faith, and Colm Tierney. "Rain Songs." Oral Tradition Quarterly, vol. 8, no. 1, 2014, pp. 60-79.'
  author: Oduya/Faith; Tierney/Colm
  title: Rain Songs
  container-title: Oral Tradition Quarterly
  page: 60-79
MLA, a translation:
  text: "Havel, Irena. The Glass Orchard. Translated by Peter Lomax, 2nd ed., Heron Books, 2011."
  type: book
  title: The Glass Orchard
  translator: Lomax/Peter
  edition: 2
  publisher: Heron Books
Chicago notes:
  text: "14. Rosalind Achebe, Ferries of the Niger (London: Delta Press, 1988), 112–14."
  type: book
  author: Achebe/Rosalind
  title: Ferries of the Niger
  publisher-place: London
  page: 112-14
Chicago author-date:
  text: 'Oakeshott, Miriam. 2004. "Salt and Silver." In Trade Winds of the Baltic, edited by Jonas Rehn and Alma Vitols, 55–81. Chicago: Lakeshore University Press.'
  type: chapter
  title: Salt and Silver
  container-title: Trade Winds of the Baltic
  editor: Rehn/Jonas; Vitols/Alma
  publisher: Lakeshore University Press
Chicago, a thesis:
  text: 'Greaves, Hollis. "Canal Towns and Their Newspapers, 1820–1860." PhD diss., University of Rochester, 1994.'
  type: thesis
  title: Canal Towns and Their Newspapers, 1820–1860
  publisher: University of Rochester
  issued: 1994
Harvard:
  text: "Dacre, P. (1998) 'Hedges and boundaries', in Lowe, S. and Imrie, T. (eds) The enclosed landscape. London: Routledge, pp. 12-40."
  type: chapter
  title: Hedges and boundaries
  editor: Lowe/S.; Imrie/T.
  container-title: The enclosed landscape
Harvard, a web page:
  text: "Denholm, C. (2018) Knots for climbers. Available at: https://example.org/knots (Accessed: 21 July 2020)."
  type: webpage
  issued: 2018
  accessed: 2020-7-21
  URL: https://example.org/knots
IEEE:
  text: '[3] R. Okonjo and P. Haugland, "Trust in automatic backups," in Proc. 12th Int. Conf. Home Computing, Lisbon, Portugal, 2019, pp. 210-218.'
  type: paper-conference
  author: Okonjo/R.; Haugland/P.
  container-title: Proc. 12th Int. Conf. Home Computing
  publisher-place: Lisbon, Portugal
ACM:
  text: "Vernon K. Aldous and Philippa Marsh. 2009. Caching for cold archives. ACM Trans. Storage 5, 3 (2009), 112–139."
  author: Aldous/Vernon K.; Marsh/Philippa
  container-title: ACM Trans. Storage
  volume: 5
  issue: 3
  page: 112-139
Vancouver, with PubMed numbers:
  text: "Farquhar DJ, Ito S, Mbeki N, et al. Daily weighing on surgical wards. J Clin Nurs. 2004;18(6):330-4. PMID: 15550011; PMCID: PMC5553120."
  author: Farquhar/D. J.; Ito/S.; Mbeki/N.
  custom: {et-al: [author]}
  PMID: 15550011
  PMCID: PMC5553120
Vancouver, a chapter:
  text: "Whitlow G, Sen A. Burns in children. In: Parfitt RJ, Ng KL, editors. Emergency care at sea. 4th ed. Edinburgh: Churchill Livingstone; 2011. p. 233-51."
  type: chapter
  editor: Parfitt/R. J.; Ng/K. L.
  container-title: Emergency care at sea
  edition: 4
ACS:
  text: "Ilves, K.; Montague, R. D.; Zhao, P. J. Am. Chem. Soc. 2007, 129, 11204–11211."
  author: Ilves/K.; Montague/R. D.; Zhao/P.
  title:
  container-title: J. Am. Chem. Soc.
  volume: 129
physics:
  text: "Y. Hamasaki, D. Roux, and K. Pell, Phys. Rev. B 88, 045117 (2013)."
  title:
  container-title: Phys. Rev. B
  volume: 88
  page: 045117
astronomy:
  text: "Quill, R. J., Amari, S., & Teague, N. 2011, ApJ, 731, L14"
  title:
  container-title: ApJ
  volume: 731
  page: L14
a paper in a series:
  text: "Varga, E., Holm, T.: Typed holes for spreadsheets. In: Reyes, M., Dunn, C. (eds.) ESOP 2016. LNCS, vol. 9632, pp. 140–166. Springer, Heidelberg (2016)"
  type: paper-conference
  collection-title: LNCS
  publisher: Springer
a book by an organisation, with an ISBN:
  text: "World Health Organization. Drowning in small boats. Geneva: World Health Organization; 2014. ISBN 978-92-4-155555-1."
  type: book
  author: "{World Health Organization}"
  title: Drowning in small boats
  ISBN: 978-92-4-155555-1
a patent:
  text: "Keane, L. M.; Roy, A. Folding bicycle hinge. U.S. Patent 7,555,123, June 30, 2009."
  type: patent
  number: 7,555,123
  issued: 2009-6-30
ABNT, a thesis:
  text: "FONTOURA, Beatriz. Rendeiras do agreste: trabalho e memória. 2012. 184 f. Dissertação (Mestrado em Antropologia) – Universidade Federal de Pernambuco, Recife, 2012."
  type: thesis
  title: "Rendeiras do agreste: trabalho e memória"
  publisher: Universidade Federal de Pernambuco
  number-of-pages: 184
GOST, a book:
  text: "Белоярцева О. М. Ярмарки на средней Волге. М.: Наука, 2006. 284 с."
  type: book
  title: Ярмарки на средней Волге
  publisher: Наука
  number-of-pages: 284
GB/T 7714, a book:
  text: "[7] 祝清和. 江南圩田水利史[M]. 南京: 江苏水利出版社, 2004: 88-91."
  type: book
  title: 江南圩田水利史
  publisher-place: 南京
  publisher: 江苏水利出版社
GB/T 7714, a thesis:
  text: "[21]卞若溪.城市夜市的空间治理研究[D].武汉:华中城市大学,2018."
  type: thesis
  publisher: 华中城市大学
German:
  text: "Wollschläger, Bernd (1998): Vereine im Wandel. In: Kranich, Ilse/Moser, Falk (Hrsg.): Ehrenamt und Gemeinde. München: Beck, S. 201-224."
  type: chapter
  editor: Kranich/Ilse; Moser/Falk
  container-title: Ehrenamt und Gemeinde
  page: 201-224
French:
  text: "FONTANEL Claire, « Les lavoirs et la parole », Ethnologie rurale, vol. 32, n° 2, 2002, p. 215-233."
  author: FONTANEL/Claire
  title: Les lavoirs et la parole
  container-title: Ethnologie rurale
  issue: 2
Spanish:
  text: "Montalbán Ríos, C. (2010). El agua y los molinos (2.ª ed.). Madrid: Editorial del Tajo."
  author: Montalbán Ríos/C.
  title: El agua y los molinos
  edition: 2
Portuguese:
  text: "MACEDO, Ivo. O rádio no sertão. In: LEAL, Sônia (org.). Vozes do interior. São Paulo: Editora Jangada, 2005. p. 45-70."
  type: chapter
  editor: LEAL/Sônia
  container-title: Vozes do interior
Italian:
  text: "Bellandi, Ottavia, Le risaie e il canto, a cura di Piero Sarti, Torino, Einaudi, 1999."
  title: Le risaie e il canto
  editor: Sarti/Piero
  publisher-place: Torino
  publisher: Einaudi
Japanese:
  text: "高瀬真琴・森下悠 (2015)「離島における買い物支援」『地域福祉研究』第43号, pp. 21-34."
  author: "{高瀬真琴}; {森下悠}"
  title: 離島における買い物支援
  container-title: 地域福祉研究
  issue: 43
Korean:
  text: "박서윤, 한도경 (2018). 농촌 노인의 이동권 연구. 한국지역복지학회지, 35(2), 77-102."
  author: 박/서윤; 한/도경
  title: 농촌 노인의 이동권 연구
  container-title: 한국지역복지학회지
