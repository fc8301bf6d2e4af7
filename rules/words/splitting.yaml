# Words by which text is cut into references. Case and punctuation do not matter.
version: 1
classes:
  unit_word:  # before a number, it heads a part of a course or of a list
    words: [
      week, weeks, session, class, lecture, seminar, unit, module, topic, day, lesson, meeting, section, theme,
      Woche, Sitzung, Vorlesung, Einheit, Thema, semaine, séance, cours, semana, sesión, tema, unidad,
      clase, aula, unidade, sessão, settimana, lezione, неделя, тема, занятие, лекция, раздел,
    ]
  remark_word:  # with the words of prose, it shows a remark to the reader of a list
    words: [
      please, read, skim, bring, focus, skip, you, your, due, denotes, indicates, bitte, lesen, lire, lisez, leer,
      leia, leggere, lees, прочитать,
    ]
  folio_word:  # in a page number, as "Page 3 of 10"
    words: [
      page, Seite, página, pagina, стр, of, von, de, sur, из,
    ]
  button_label:  # like link_label, but no sign of a button unless it is the whole text of a link
    words: [
      Scholar, Free PMC article, ISI, View in Scopus, CAS, ADS, MathSciNet, MATH, zbMATH, Article, Chapter, Book,
      View PDF, PDF, Abstract, Abstract Free Full Text, Publisher Site, OpenURL, WorldCat, Search ADS, DOI, Link, BibTeX,
      Bib, Cite, PubMed NCBI, Digital Library, Go to reference, Back to text, Find it,
    ]
  shared_ending_word:  # like "and", these follow a hyphen that stays open: "pre- or postwar"
    words: [
      or, to, oder, bzw, ou,
    ]
  compound_head:  # often the first part of a compound with a hyphen
    words: [
      acid, age, agent, all, amino, anti, beta, black, blood, brain, breast, broad, case, cell, class, closed, co, cost,
      cross, data, decision, deep, double, drug, dual, early, eight, end, energy, evidence, far, fast, field, fine,
      finite, first, five, follow, four, free, full, gamma, gas, gene, good, half, health, heat, heavy, high, higher,
      human, ill, image, insulin, ion, knowledge, land, large, laser, late, left, life, light, line, liquid, long, low,
      lower, machine, man, mass, meta, mid, mixed, model, multi, near, nearest, next, nine, non, object, old, one, open,
      order, part, patient, peer, phase, point, post, power, problem, protein, pseudo, quasi, real, right, risk, rule,
      scale, sea, second, self, semi, seven, sex, short, side, single, site, six, small, socio, soil, solid, space,
      spatio, spin, state, step, ten, thin, third, three, time, tumor, twenty, two, type, ultra, up, user, water, web,
      well, white, whole, wide, wild, word, work, world, year, zero,
    ]
  compound_tail:  # often its second part
    words: [
      activated, adaptive, aided, analysis, art, assisted, associated, aware, based, binding, blind, body, bound, care,
      cell, centered, centred, century, chain, class, containing, control, controlled, coupled, deficient, density,
      dependent, derived, dimensional, directed, domain, doped, driven, effect, effective, efficient, element, energy,
      enhanced, established, field, flow, free, frequency, friendly, functional, generation, grade, group, income,
      independent, induced, infected, intensive, layer, learning, length, level, like, limited, linear, linked, making,
      mass, mediated, model, negative, neutral, onset, order, organizing, oriented, performance, phase, point, positive,
      power, pressure, producing, quality, range, rate, regulated, related, resistant, resolution, resolved, response,
      rich, risk, scale, sectional, selective, sensitive, series, shaped, site, source, space, specific, speed, stage,
      state, step, style, supervised, system, temperature, term, throughput, time, tolerant, treated, type, up, user,
      valued, varying, wave, way, weight, wide, world, year,
    ]
