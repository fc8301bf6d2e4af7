# Invented cases, laws, law reviews and patents. test_references.py explains the notation.
American case:
  text: "Tremont v. Lakeshore Dairy Co., 377 F.3d 1021, 1026 (8th Cir. 2004)."
  type: legal_case
  title: Tremont v. Lakeshore Dairy Co.
  author:
  volume: 377
  container-title: F.3d
  page: 1021
  locator: 1026
  authority: 8th Cir.
  issued: 2004
unreported American case:
  text: "Orland v. City of Peoria, No. 14-2287, 2015 WL 771204 (C.D. Ill. Feb. 23, 2015)."
  type: legal_case
  number: 14-2287
  authority: C.D. Ill.
  issued: 2015-2-23
neutral citation:
  text: "Farrow v Medway Council [2014] EWCA Civ 1907 [22]."
  type: legal_case
  title: Farrow v Medway Council
  authority: EWCA Civ
  number: 1907
English law report:
  text: "Haines v Corby Brickworks Ltd [1957] 2 QB 611 (CA)."
  type: legal_case
  container-title: QB
  page: 611
  authority: CA
EU case:
  text: "Case C-771/04 Commission v Finland [2006] ECR I-8841, para 19."
  type: legal_case
  title: Commission v Finland
  number: C-771/04
  issued: 2006
German decision:
  text: "BGH, Urteil vom 9.11.2010 – VI ZR 871/09, NJW 2011, 4410."
  type: legal_case
  authority: BGH
  number: VI ZR 871/09
  issued: 2010-11-9
  container-title: NJW
  page: 4410
American statute:
  text: "Inland Ferries Act, 46 U.S.C. § 7712 (2012)."
  type: legislation
  title: Inland Ferries Act
  container-title: U.S.C.
  section: 7712
British statute:
  text: "Allotments (Wales) Act 1987, s 14(2)."
  type: legislation
  title: Allotments (Wales) Act
  section: 14(2)
American law review:
  text: "Nora Feldman, Easements of Light, 87 Minn. L. Rev. 433, 440 (2002)."
  type: article-journal
  author: Feldman/Nora
  title: Easements of Light
  volume: 87
  page: 433
  locator: 440
British law review:
  text: "Colin Maybury, ‘Mistake and Gifts’ (2009) 125 LQR 58."
  container-title: LQR
  volume: 125
  page: 58
law review with no volume:
  text: "R. Adeyemi, ‘Bail by Video’ [2016] Criminal Law Review 702, at 709."
  container-title: Criminal Law Review
  volume:
  page: 702
patent:
  text: "Rotary Cheese Grater, U.S. Patent No. 6,871,204 (filed June 4, 2002) (issued Mar. 22, 2005)."
  type: patent
  title: Rotary Cheese Grater
  issued: 2005-3-22
article about a case:
  text: "Lindell, M. (2004). Brown v. Board at fifty. Journal of School History, 12(3), 45-67."
  type: article-journal
  title: Brown v. Board at fifty
