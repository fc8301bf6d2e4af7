# Invented references of kinds that the model learns from rendered examples, and that the rules alone need not read.
# test_references.py explains the notation.
body and its committee:
  text: "Irish Society of Audiology: Committee on Noise at Work. Hearing checks for drummers. Hear Pract. 2009;4(2):31-6."
  title: Hearing checks for drummers
panel with small words in its name:
  text: "Working Group on Prevention and Care of Falls in Hostels. Report of the first audit. Age Care. 2006;11:72-80."
  title: Report of the first audit
label of surnames and a year:
  text: "Orr, Lund (2017): Orr, K.; Lund, P. Zinc Soaps in Oil Paint. J. Conserv. Chem. 2017, 9, 41–52."
  author: Orr/K.; Lund/P.
search report:
  text: "NORDIN K ET AL: 'CURING OF THIN RESIN FILMS', COATING WORLD, ELSEVIER, AMSTERDAM, NL, vol. 12, no. 2, 1 May 2001 (2001-05-01), pages 33 - 40, XP000998123"
  container-title: COATING WORLD
byline with no comma:
  text: "Why do kites stall? Notes from a windy summer by Helen Marchant on 14/09/21 <https://example.org/kites>"
  author: Marchant/Helen
quoted title and its byline:
  text: '"Mapping Hedges from Drones" by Lena Okoro and Simon Varga (2020), Journal of Rural Imaging'
  author: Okoro/Lena; Varga/Simon
  title: Mapping Hedges from Drones
co-authors in a CV:
  text: "“Rents and Railways” (with Colin Baird and Ruth Adler). Journal of Urban Ledgers, 2021, 44(2): 301–339."
  author: Baird/Colin; Adler/Ruth
  title: Rents and Railways
editors after their book:
  text: "Ines Calder. 2019. Typing Shell Scripts. In Practical Program Analysis, Maria Ferro, Tom Brandt, and Hiro Mori (Eds.). Springer, Cham, 44–61."
  container-title: Practical Program Analysis
  editor: Ferro/Maria; Brandt/Tom; Mori/Hiro
editors between the year and the title:
  text: "Dunne, Kevin (1998). van Loon, Piet; Moss, Helen (eds.). Handbook of the Upland Moths. Leiden: Brill."
  title: Handbook of the Upland Moths
company of one word:
  text: "DeepKiln. Introducing Ember-3, 2025b. URL https://deepkiln.example.com/blog/ember/."
  author: "{DeepKiln}"
  title: Introducing Ember-3
company with its legal form:
  text: "Tolley, R. (2001). Hedge Laying for Beginners. Billhook Editions, Limited. ISBN 9781853260018."
  publisher-place:
bare volume and page:
  text: "[5] Hirsch D, Sato M and Lund K, 2003 Astron. Astrophys. 402 7 [SPIRES]"
  volume: 402
  page: 7
collaboration in brackets:
  text: "M. Sato et al. (WAVE Collaboration), Phys. Rev. D 58, 1120 (1998)."
  title:
series after its volume:
  text: "Ines Calder and Tom Brandt. Verified page tables. In Proceedings of the Conference on Safe Systems, volume 7021 of LNCS, pages 12–27. Springer, 2011."
  collection-title: LNCS
  volume: 7021
series after "ser.":
  text: "I. Calder, “Verified page tables,” in Safe Systems, ser. Lecture Notes in Computer Science, T. Brandt, Ed., vol. 7021. Springer, 2011, pp. 12–27."
  container-title: Safe Systems
  collection-title: Lecture Notes in Computer Science
series of a book:
  text: "R. Tolley. The Geometry of Hedges, volume 14 of Studies in Rural Mathematics. Springer, Berlin, 1994."
  title: The Geometry of Hedges
  collection-title: Studies in Rural Mathematics
authors after a slash:
  text: "Лаптев, С. Н. Ледоставы малых рек / С. Н. Лаптев, Е. В. Юрьева // Записки речного общества. – 2017. – Т. 8, № 2. – С. 15–24."
  author: Лаптев/С. Н.; Юрьева/Е. В.
author of a thesis after a slash:
  text: "Юрьева, Е. В. Паромы в фольклоре : дис. … канд. филол. наук : 10.01.09 / Юрьева Елена Викторовна. – Тверь, 2012. – 188 с."
  publisher:
  publisher-place: Тверь
Chinese patent:
  text: "沈岚, 顾明远. 一种潮汐闸门: 中国, CN201810999456.1[P]. 2019-06-14."
  title: 一种潮汐闸门
  number: CN201810999456.1
party that begins with initials:
  text: "B. & O. S. R. Co. v. Tremont, 64 Ill. 412 (1872)."
  author:
  title: B. & O. S. R. Co. v. Tremont
parallel report:
  text: "Orland Foods, Inc. v. Medway Corp. (2008) 163 Cal.App.4th 771, 780 [77 Cal.Rptr.3d 512]"
  page: 771
  locator: 780
history of a case:
  text: "Farrow v Haines (71 NY2d 604 [1988], affg 120 AD2d 911 [3d Dept 1986])"
  issued: 1988
