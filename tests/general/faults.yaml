# One invented reference for each kind of fault that citation parsers are known for. test_references.py explains the notation.
initials that spell "ed":
  text: "Prowse MJ, Tillotson ED. Chilblains in market traders. J Occup Skin. 2011;8(1):14-9."
  author: Prowse/M. J.; Tillotson/E. D.
  editor:
pages on which the work is cited:
  text: "[7] Lena Okoro and Simon Varga. Denoising with coarse labels. In ICML, 2022. 2, 4, 9"
  container-title: ICML
  issued: 2022
  volume:
  page:
title that ends in an exclamation mark:
  text: "Oscar Penhale and Ruth Adler. Test your backups! Storage Notes, 2017."
  title: Test your backups!
body with no telling word:
  text: "Upland Moth Recorders. (2018). Light traps for beginners. https://example.org/traps"
  author: "{Upland Moth Recorders}"
town council:
  text: "Comune di Roccalta. (2016). Piano del verde urbano. https://example.org/verde.pdf"
  author: "{Comune di Roccalta}"
title of one word:
  text: "Lisle P, Okonjo RT, Marr D. Shingles. Rural Med. 2008;14:201-7."
  author: Lisle/P.; Okonjo/R. T.; Marr/D.
  title: Shingles
year that ends an article's title:
  text: "Feld A, Rourke B. Dog bites among postal workers, 2009. Inj Res. 2013;7(2):11-8."
  title: Dog bites among postal workers, 2009
  issued: 2013
year that ends a book's title:
  text: "Hepworth, Susan. The Great Frost, 1709. London: Reaktion Books, 2004."
  title: The Great Frost, 1709
  issued: 2004
words that lead to a citation:
  text: "8 For the older theory, see Martin Ashby, Windmills of the Fens (Cambridge: Polity Press, 1991), 72."
  author: Ashby/Martin
  title: Windmills of the Fens
label in brackets:
  text: "[Renwick 1996] Renwick, D. Scheduling with soft deadlines. Real-Time Systems, 9(2):101-130, 1996."
  author: Renwick/D.
  title: Scheduling with soft deadlines
label before a colon:
  text: "Kessler 1999: Kessler, Heike, Die Zünfte der Hansestädte, Lübeck 1999."
  author: Kessler/Heike
  title: Die Zünfte der Hansestädte
publisher between the journal and its volume:
  text: 'Baird, Colin, 2011. "Rents near stations," Regional Science Letters, Elsevier, vol. 17(4), pages 88-104, July.'
  container-title: Regional Science Letters
  volume: 17
general editor:
  text: "Moss, H. (2003). Thatch. In K. Dunne (General Editor), Building crafts of Ireland (pp. 5-29). Cork University Press."
  editor: Dunne/K.
  container-title: Building crafts of Ireland
unknown town after the publisher:
  text: "R. Tolley. Hedge Laying. Billhook Press, Wootton Bassett, 1984."
  publisher: Billhook Press
  publisher-place: Wootton Bassett
meeting with a year of two digits:
  text: "Ines Calder and Tom Brandt. Verified page tables. In SOSP 17, pages 12–27, 2017."
  type: paper-conference
  volume:
initials joined to the surname:
  text: "LarkinP, NordinK, OseiTA. Back pain in florists. Occup Med. 2015;65(3):210-4."
  author: Larkin/P.; Nordin/K.; Osei/T. A.
  title: Back pain in florists
thesis known by its degree:
  text: "Wren, L. (2014). Otters in canal basins. MPhil, University of Southmere."
  type: thesis
  title: Otters in canal basins
bodies after the title:
  text: "Fenland Council. (2019). Fuel poverty in park homes. Office of Housing. Department of Communities. https://example.org/f.pdf"
  title: Fuel poverty in park homes
byline:
  text: "When to prune a plum tree, by Helen Marchant, 4 February 2021, https://example.org/plums"
  author: Marchant/Helen
  title: When to prune a plum tree
data set:
  text: "Roos P, Ilves K (2020). Lichens of old churchyards. Version 2.1. County Museum. Occurrence dataset https://doi.org/10.5555/lc21"
  type: dataset
second work in physics:
  text: "D. Hirsch and M. Sato, Phys. Rev. B 41, 2210 (1990); K. Lund, J. Appl. Phys. 70, 118 (1991)."
  volume: 41
  page: 2210
  issued: 1990
  title:
second work in chemistry:
  text: "a) L. Ferro, H. Mori, Org. Lett. 2009, 11, 402; b) S. Patel, Chem. Commun. 2012, 48, 77-79."
  author: Ferro/L.; Mori/H.
  volume: 11
  page: 402
Czech "a":
  text: "DVOŘÁK, Karel a Jana MALÁ. Včelařství na Šumavě. Praha: Brázda, 2006."
  author: DVOŘÁK/Karel; MALÁ/Jana
short DOI:
  text: "Hume R, Patel S. Snoring in brass players. Sleep Notes. 2016;3:40-4. doi:10/h4xw2p"
  DOI: 10/h4xw2p
book in a note, with no town:
  text: "Peter Lovell, Canals (Towpath Press, 2009)."
  title: Canals
  publisher: Towpath Press
volume of four digits:
  text: "Imrie, C. & Solé, J. (2016) Two new springtails from caves. Zootaxa 4121: 301–312."
  container-title: Zootaxa
  volume: 4121
site and its owner:
  text: '"Results of the spring series". Dinghyworld.com. Slipway Media Ltd. Archived from the original on 3 June 2014. Retrieved 9 May 2016.'
  title: Results of the spring series
  container-title: Dinghyworld.com
  publisher: Slipway Media Ltd.
  issued:
  accessed: 2016-5-9
site with two numeric dates:
  text: '"Bridge reopens after repairs". Valley7.com. 2011-03-08. Retrieved 2011-04-02.'
  container-title: Valley7.com
  issued: 2011-3-8
  accessed: 2011-4-2
newspaper with its language and town:
  text: 'Morel, Anne (2 June 2004). "La grève continue". Le Progrès (in French) (Lyon). p. 3.'
  title: La grève continue
  container-title: Le Progrès
  publisher-place: Lyon
subtitle, town and year:
  text: "G. Moretti, I mulini del Po. Tecnica e società, Guastalla 1987."
  title: I mulini del Po. Tecnica e società
  publisher-place: Guastalla
  publisher:
surname before the given name:
  text: "Ravasio Giuseppe, La lana a Bergamo (1428-1630), Milano 1976."
  author: Ravasio/Giuseppe
  title: La lana a Bergamo (1428-1630)
  page:
journal in quotation marks:
  text: "L. Conti, Un catasto dimenticato, in «Studi veneti», XVIII (1982), pp. 41-77."
  title: Un catasto dimenticato
  container-title: Studi veneti
  page: 41-77
German book with no publisher:
  text: "Behrens, Katrin (1998): Geteilte Zeit. Schichtarbeit und Familienleben, Frankfurt a. M."
  title: Geteilte Zeit. Schichtarbeit und Familienleben
  publisher:
Chinese article in a note:
  text: "〔3〕 沈岚：《渔业权的性质》，载《海洋法评论》2011年第2期。"
  title: 渔业权的性质
  container-title: 海洋法评论
  issue: 2
state and ministry:
  text: "BRASIL. Ministério do Turismo. Roteiros do litoral sul. Brasília: MTur, 2009."
  author: "{BRASIL. Ministério do Turismo}"
  title: Roteiros do litoral sul
collaboration:
  text: "WAVE collaboration, Search for axions in a tuned cavity, Phys. Rev. D 101 (2020) 052001."
  author: "{WAVE collaboration}"
  title: Search for axions in a tuned cavity
journal named for a museum:
  text: "Arden GF (1931) New weevils from Ceylon. II. Records of the Colonial Museum, Colombo 14: 55–71, pls. 3–4."
  title: New weevils from Ceylon. II
  container-title: Records of the Colonial Museum, Colombo
  page: 55-71
