# Courts, law reports and codes.
version: 1
classes:
  court_name:  # as a neutral citation gives it
    words: [
      UKSC, UKHL, UKPC, UKUT, UKFTT, UKEAT, EWCA Civ, EWCA Crim, EWHC, EWFC, EWCOP, CSIH, CSOH, NICA, NIQB, IESC, IECA,
      IEHC, HCA, FCA, FCAFC, NSWCA, NSWSC, VSC, VSCA, QCA, NZSC, NZCA, NZHC, SCC, ONCA, ONSC, BCCA, BCSC, ABCA, QCCA,
      ZACC, ZASCA, SGCA, SGHC, HKCFA,
    ]
  german_court:
    words: [
      BVerfG, BGH, BVerwG, BAG, BFH, BSG, BPatG, OLG, KG, LG, AG, OVG, VGH, VG, LAG, ArbG, FG, LSG, SG, BayObLG,
      BayVGH, VerfGH, StGH, EuGH, EuG, EGMR, OGH, VfGH, VwGH, BGer,
    ]
  decision_word: {words: [Urteil, Urt, Beschluss, Beschluß, Beschl, Entscheidung, Entsch, Vorlagebeschluss]}
  german_reports:
    words: [BVerfGE, BVerfGK, BGHZ, BGHSt, BVerwGE, BAGE, BFHE, BSGE, RGZ, RGSt, BGE, VfSlg, Slg]
  law_report:  # those by which a short form such as "Quill, 12 F.3d at 34" is known for a case
    words: [
      U S, S Ct, L Ed, L Ed 2d, F 2d, F 3d, F 4th, F Supp, F Supp 2d, F Supp 3d, "F App'x", "F App’x", A 2d, A 3d, P 2d,
      P 3d, N E 2d, N E 3d, N W 2d, S E 2d, S W 2d, S W 3d, So 2d, So 3d, Cal Rptr, N Y S 2d, WL,
    ]
  code_name:
    words: [U S C, USC, U S C A, U S C S, C F R, CFR]
  gazette_name: {words: [Stat, Fed Reg, BGBl, RGBl, GVBl, OJ, ABl]}
  german_code:
    words: [
      GG, BGB, StGB, StPO, ZPO, HGB, AktG, GmbHG, InsO, VwGO, VwVfG, AO, EStG, UStG, UrhG, PatG, UWG, GWB, BauGB,
      BDSG, DSGVO, BetrVG, KSchG, SGB, AufenthG, BImSchG, BVerfGG, AEUV, EUV, EMRK, GRCh, ABGB, ZGB,
    ]
  act_word: {words: [Act, Regulations, Order, Rules, Measure, Ordinance]}
  eu_act_word: {words: [Directive, Regulation, Decision, Richtlinie, Verordnung]}
  section_word: {words: [s, ss, sec, section, sections, art, arts, article, reg, regs, r, sch, pt, amend]}
  paragraph_word: {words: [para, paras, paragraph, paragraphs, Rn, Rz, Rdnr, Tz]}
