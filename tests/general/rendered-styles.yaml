# One invented reference for each kind, and the text of some of its tags. Asterisks enclose italics.
volume of a series:
  text: "Ada Quill. Verbs of wading. In B. Voss, editor, Studies in Fenland Speech, volume 9 of Lincoln Working Papers in Linguistics, pages 1–30. Gannet Press, Leeds, 1984."
  booktitle: Studies in Fenland Speech
  volume: volume 9
  series: of Lincoln Working Papers in Linguistics
series after its cue:
  text: "A. Quill, The Theory of Eddies, ser. Monographs in Fluid Mechanics. Cham: Springer, 2021, vol. 20."
  title: The Theory of Eddies
  series: ser. Monographs in Fluid Mechanics
series with no number:
  text: "A. Quill, *The Grammar of Tides*, Harbour Linguistics Series (Routledge, London, 1987)."
  title: The Grammar of Tides
  series: Harbour Linguistics Series
series before the book:
  text: "Quill, A., & Voss, B. 1999, in Lecture Notes in Physics, Vol. 581, Waves and Shores, ed. C. Marr (Berlin: Springer), 129–146"
  series: in Lecture Notes in Physics
  booktitle: Waves and Shores
editors before their cue:
  text: "Ada Quill. 2019. Counting Boats by Ear. In Harbour Computing, Ines Maldon, Tomas Brekke, Yusuf Adeyemi, and Petra Lindqvist (Eds.). Springer, Cham, 11–28."
  booktitle: In Harbour Computing
editors between the author and the title:
  text: "Quill, Ada (1996). de Wit, Jan; Marr, Ines (eds.). Birds of the Saltings. Leeds: Gannet Press."
  title: Birds of the Saltings
institution after a slash:
  text: "QUILL, Ada ; VOSS, Ben: Wages in the Ferry Trade / Institute for Transport Research. 2016. – Forschungsbericht"
  title: Wages in the Ferry Trade /
  institution: Institute for Transport Research
label of names and a year:
  text: "Quill et al. (2018) Ada Quill, Ben Voss, and Ines Marr. Learning to moor. In Proceedings of the Workshop on Boats, 2018."
  author: Ada Quill, Ben Voss, and Ines Marr
  title: Learning to moor
coauthors after the title:
  text: "“Tolls and Detours” (with Ada Quill and Ben Voss). Journal of Road Economics, 2021, 38(2): 403–451."
  title: Tolls and Detours
  author: with Ada Quill and Ben Voss
byline:
  text: "“Weighing Barges from Photographs” by Ada Quill and Ben Voss (2020), Journal of Canal Studies"
  title: Weighing Barges from Photographs
  author: by Ada Quill and Ben Voss
title, authors, venue:
  text: "Learning to moor in strong currents. Ada Quill, Ben Voss. Marine Robotics, 2021."
  title: Learning to moor in strong currents
  author: Ada Quill, Ben Voss
panel as the author:
  text: "Task Force on Prevention of Falls in Harbours. Advice for pilots. Occup Health. 2004;12:86-97."
  title: Advice for pilots
company of one word:
  text: "OpenKeel. Introducing Rudder, 2023. URL https://example.org/news/rudder."
  organisation: OpenKeel
  title: Introducing Rudder
collaboration in brackets:
  text: "A. Quill et al. (TERN Collaboration), Phys. Rev. D 61, 117 (1999)."
  journal: Phys. Rev. D
  title: ""
volume and page with no marks:
  text: "Quill A and Voss B 1998 Astrophys. J. 502 7"
  volume: "502"
  pages: "7"
search report:
  text: 'QUILL A ET AL: "SEALING OF WOODEN HULLS", MARINE COATINGS, ELSEVIER, AMSTERDAM, NL, vol. 12, no. 3, 1 May 1999 (1999-05-01), pages 21-29, XP000123456'
  journal: MARINE COATINGS
book in small capitals:
  text: "ADA QUILL, THE LAW OF WRECKS 123 (2d ed. 1994)."
  title: THE LAW OF WRECKS
  pinpoint: "123"
chapter in a law review:
  text: "Ada Quill, Rights of Way at Sea, in ESSAYS ON SALVAGE 12, 15 (Ben Voss ed., 1999)."
  booktitle: in ESSAYS ON SALVAGE
  pages: "12"
  editor: Ben Voss ed
party with initials:
  text: "B. & O. S. Ry. Co. v. Quill, 41 Ill. 212 (1869)."
  title: B. & O. S. Ry. Co. v. Quill
later history of a case:
  text: "Quill v Voss (61 NY2d 412 [1984], affg 92 AD2d 771 [1st Dept 1983])"
  date: "1984"
page cited in a book:
  text: "A. Quill, Law and the Foreshore (1988) 45."
  title: Law and the Foreshore
  pinpoint: "45"
GOST thesis:
  text: "Орлова, Н. В. Речные порты Севера : дис. … канд. ист. наук : 07.00.02 / Орлова Нина Викторовна. – Томск, 2011. – 187 с."
  institution: ""
  location: Томск
ABNT chapter:
  text: "SOUZA, M. A. Marés do sul. In: LIMA, J. P. (Org.). Portos do Brasil. 2. ed. Recife: Editora Farol, 2010. p. 15-32."
  booktitle: Portos do Brasil
  publisher: Editora Farol
Chinese patent:
  text: "林海, 江帆. 一种浮标固定装置: CN201520123456.7[P]. 2016-05-04."
  title: 一种浮标固定装置
journal with a section:
  text: "Quill A (1961) Sandhoppers of the Wash. Bulletin of the Fenland Museum, Series A, Zoology 7(2): 41–58."
  title: Sandhoppers of the Wash
  journal: Bulletin of the Fenland Museum, Series A, Zoology
title that ends in its part's number:
  text: "Ada Quill. On knotted currents. II. Math. Ann., 212(3):101–119, 1974."
  title: On knotted currents. II
  journal: Math. Ann
title that opens with a name:
  text: "Quill, A., Voss, B., and Tern, C. KELP: Learning to forecast tides. In Advances in Neural Information Processing Systems, 2021."
  title: "KELP: Learning to forecast tides"
town of two words with its state:
  text: "Quill, Ada. Boats, Barges, and Ferries: A History of the Lakes. Grand Haven, MI: Harbor Press, 1988."
  location: Grand Haven, MI
museum as the publisher:
  text: "Quill A (1977) Revision of the Dune Weevils. Muséum d’histoire naturelle, Nantes, 112 pp."
  title: Revision of the Dune Weevils
  location: Nantes
names in italics:
  text: "*Quill, Ada/Voss, Bernd* 2004: Stilles Wasser, in: Küstenforschung 12, 3-19."
  author: Quill, Ada/Voss, Bernd
  title: Stilles Wasser
report in brackets:
  text: "Quill, Ada 2003: Harbours after the Flood (Institute for Coastal Policy, Working Paper, Nr. 17), Bremen."
  title: Harbours after the Flood
  location: Bremen
Italian publisher before the town:
  text: "Quill, A., Le maree della laguna, Bertolani, Padova, 1969."
  publisher: Bertolani
  location: Padova
web page of one word:
  text: "[3] Rudder. URL: https://example.org/rudder (accessed 4 May 2024)."
  title: Rudder
preprint with no title:
  text: "Quill, A., & Voss, B. 2019, arXiv: 1903.01234"
  date: "2019"
  identifier: "arXiv: 1903.01234"
short form with a note's number:
  text: "Quill (oben N. 4) 112 ff."
  author: Quill
  note: oben N. 4
