# Further words that name a role, a body or a part of a work.
version: 1
classes:
  editor_word:
    words: [general editor, general editors, gen ed, consulting editor, series editor, managing editor, guest editor,
            guest editors, editor-in-chief, a c di, curatore, curatori, Hginnen, Hrsgg, coordinador, coordinadora,
            coordinadores, compiladores, organizador, organizadora, organizadores]
  organisation_word:
    words: [
      Observatory, Herbarium, Botanic Garden, Botanic Gardens, Botanical Garden, Botanical Gardens, Geological Survey,
      Endowment, League, Club, Congress of, Assembly, Municipality, Ajuntament, Ayuntamiento, Diputación, Consejería,
      Dirección General, Junta, Generalitat, Mairie, Région, Direction générale, Comune, Regione, Provincia di,
      Gemeente, Ministerie, Stichting, Kommune, Staatsministerium, Landkreis, '{ministry_word}',
    ]
  subtitle_word:  # what a German subtitle calls the work, which no publisher is called
    words: [Studien, Beiträge, Einführung, Grundlagen, Geschichte, Essays, Studies, Roman, Perspektiven, Ergebnisse]
  plate_word: {words: [pl, pls, plate, plates, fig, figs, figures, tab, tabs, table, tables, map, maps, Taf, Abb, tav, tavv]}
  thesis_word: {words: [硕士学位论文, 博士学位论文, 碩士學位論文, 博士學位論文]}
  translator_word: {words: [trad fr, trad franç, trad esp, trad cast, trad port, trad ingl]}
  ministry_word:  # what follows the state in "BRASIL. Ministério da Pesca."
    words: [Presidência, Congresso Nacional, Coordenação, Coordenadoria, Superintendência, Subsecretaría, Ministério,
            Ministerio, Ministère, Secretaria, Secretaría, Departamento, Conselho, Agência, Senado, Câmara, Prefeitura]
  posted_word: {words: [mis en ligne, mise en ligne, publicado en línea, puesto en línea, posto online, online dal]}
  filing_word: {words: [filed, issued, granted]}
  dated_word: {words: ['{filing_word}']}
  patentee_word: {words: [inventor, inventors, assignee, assignees]}
  journal_name: {words: [Diário Oficial, Boletín Oficial, Journal officiel, Gazzetta Ufficiale]}
