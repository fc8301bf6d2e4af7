# The words that give a document its parts: headings, captions and what publishers print around a list of references.
version: 1
classes:
  list_heading:  # names a list of references, alone or with words of list_heading_filler
    words: [
      references, reference, bibliography, bibliographies, literature, works cited, cited works, works consulted,
      sources, citations, further reading, further readings, readings, reading list, publications, webography, refs,
      literatur, literaturverzeichnis, literaturangaben, literaturhinweise, literaturliste, literaturnachweis,
      literaturnachweise, literaturauswahl, sekundärliteratur, primärliteratur, forschungsliteratur, quellen,
      quellenverzeichnis, quellenangaben, internetquellen, bibliographie, bibliografie, auswahlbibliographie,
      referenzen, schrifttum, schriftenverzeichnis, veröffentlichungen, publikationen,
      références, ouvrages cités, travaux cités, littérature, sitographie, webographie,
      referencias, bibliografía, obras citadas, literatura, fuentes, publicaciones,
      referências, bibliografia, fontes, publicações, riferimenti, opere citate, fonti, sitografia, pubblicazioni,
      literatuur, literatuurlijst, referenties, bronnen, bronnenlijst, bronvermelding,
      литература, литературы, библиография, библиографический список, источники, источников, література, літератури,
      джерел, piśmiennictwo, referenser, referencer, referanser, litteratur, litteraturliste, källor, lähteet,
      kirjallisuus, irodalom, irodalomjegyzék, kaynaklar, kaynakça, βιβλιογραφία, daftar pustaka, tài liệu tham khảo,
      参考文献, 參考文獻, 引用文献, 引用文獻, 参考资料, 參考資料, 参考书目, 參考書目, 主要参考文献, 文献, 文獻, 참고문헌, 인용문헌,
      المراجع, منابع, مراجع, المصادر, ביבליוגרפיה, เอกสารอ้างอิง, บรรณานุกรม, αναφορές, hivatkozások, viitteet,
      lähdeluettelo, källförteckning, litteraturförteckning, referințe, referències, bibliografija, literatury, rujukan,
      referensi, מקורות,
    ]
  list_heading_filler:
    words: [
      select, selected, cited, main, additional, supplementary, supplemental, primary, secondary, list, of, and, "&",
      notes, recommended, suggested, required, optional, general, other, key, further, annotated, printed, published,
      unpublished, online, electronic, internet, web, bibliographic, bibliographical, continued, cont, chapter, part,
      for, to, the, appendix, methods, used, consulted, links, reading, data,
      und, verwendete, verwendeten, zitierte, zitierten, weiterführende, ausgewählte, benutzte, weitere, gedruckte,
      verzeichnis, der, anmerkungen, kapitel, zu, zum,
      bibliographiques, bibliographique, liste, des, et, citées, sélective, générale, chapitre,
      bibliográficas, bibliograficas, lista, de, "y", e, citada, citadas, consultada, consultadas, notas, capítulo,
      bibliografici, essenziale, note, capitolo, geraadpleegde, en,
      список, использованной, использованных, цитируемой, цитированной, и, використаних,
      seznam, použité, použitá, spis, βιβλιογραφικές, قائمة, والمراجع, والمصادر, العربية, الأجنبية, فهرست, و, רשימת,
    ]
  notes_heading:
    words: [
      notes, endnotes, end notes, footnotes, anmerkungen, endnoten, fußnoten, fussnoten, notas, note, noten, eindnoten,
      примечания, przypisy, 注释, 註釋, 注, 註, 주석, 미주,
    ]
  closing_heading:  # opens a part that holds no references, and that may follow them
    words: [
      appendix, appendices, annex, acknowledgments, acknowledgements, acknowledgment, acknowledgement, funding,
      about the author, about the authors, author information, author contributions, authors contributions,
      author details, author biography, author biographies, biography, biographies, biographical note,
      biographical notes, notes on contributors, affiliations, authors and affiliations, conflict of interest,
      conflicts of interest, competing interests, supporting information, supplementary material,
      supplementary materials, supplementary information, figure legends, figure captions, list of figures,
      list of tables, index, glossary, abbreviations, contents, table of contents, abstract, open peer review,
      checklist, paper checklist, summary, data availability, ethics declarations, additional information, impressum, riassunto, streszczenie,
      anhang, danksagung, zur person, zum autor, zur autorin, über den autor, über die autorin, über die autoren,
      abbildungsverzeichnis, tabellenverzeichnis, abkürzungsverzeichnis, inhaltsverzeichnis, register, zusammenfassung,
      annexe, annexes, remerciements, résumé, table des matières, anexo, anexos, apéndice, agradecimientos, resumen,
      índice, apêndice, agradecimentos, resumo, appendice, ringraziamenti, indice, bijlage, dankwoord, samenvatting,
      приложение, благодарности, сведения об авторах, содержание, 附录, 附錄, 致谢, 謝辞, 付録, 부록,
    ]
  advertisement_heading:  # anywhere in the heading of a list of works that the document does not cite
    words: [
      recommended articles, related articles, similar articles, citing articles, you may also like, interested in,
      cited by, this series, the series, same series, working papers, discussion papers, occasional papers,
      research papers, recent papers, previous papers, recent titles, other titles, also available,
      previously published, how to cite, cite this article, suggested citation, most read, most viewed, most cited,
      articles citing, related content, people also read, cómo citar, como citar, zitiervorschlag,
      dieser reihe, der reihe, schriftenreihe, publikationsreihe, publikationsreihen, publications of the,
      publikationen des, publikationen der, bisher erschienen, bisher erschienene, bereits erschienen,
      zuletzt erschienen, arbeitspapiere, diskussionspapiere, diskussionsbeiträge, forschungsberichte,
      même collection, déjà parus, derniers numéros, documents de travail, esta serie, documentos de trabajo,
      últimos títulos, textos para discussão, stessa collana, deze reeks, eerder verschenen, этой серии,
    ]
  caption_word:  # before a number
    words: [
      figure, fig, table, tab, scheme, chart, plate, box, listing, algorithm, exhibit, map, supplementary figure,
      supplementary table, abbildung, abb, tabelle, schaubild, grafik, übersicht, tableau, figura, tabla, cuadro,
      tabela, quadro, gráfico, tabella, figuur, tabel, рисунок, рис, таблица, табл, 图, 圖, 図, 表, 그림, 표,
    ]
  imprint_opening:  # begins what a publisher says of the document itself
    words: [
      cite this article, cite this paper, cite this as, cite as, how to cite, to cite this, please cite, citation,
      for citation, suggested citation, recommended citation, this article should be cited as, received,
      manuscript received, submitted, accepted, revised, published online, copyright, all rights reserved,
      correspondence, corresponding author, address for correspondence, address correspondence, publisher s note,
      disclaimer, this article is, this is an open, this work is licensed, keywords, key words, downloaded from,
      source of support, conflict of interest, conflicts of interest, competing interests, edited by, handling editor,
      we thank, the authors thank, reprint requests, date of submission, date received, final version received,
      empfohlene zitierung, zitiervorschlag, zitierweise, eingereicht, eingegangen, angenommen, korrespondenzadresse,
      anschrift, schlagwörter, schlüsselwörter, pour citer, reçu le, mots clés, cómo citar, recibido, aceptado,
      palabras clave, como citar, recebido, aceito, aprovado, palavras chave, come citare, ricevuto, parole chiave,
      для цитирования, поступила, статья поступила, ключевые слова, 收稿日期, 责任编辑, 关键词,
      manuskript eingereicht, manuskripteingang, prof dr, pd dr, communicated by, associate editor, mailing address,
    ]
  biography_word:  # anywhere in a note on an author
    words: [
      research interests, is professor, is a professor, associate professor, assistant professor, is a lecturer,
      senior lecturer, research fellow, received his, received her, was born, recent publications,
      received the, degree from, degrees from, is currently a, is the author of, veröffentlichungen u a,
      publikationen u a, ausgewählte publikationen, ausgewählte veröffentlichungen, wichtigste veröffentlichungen,
      neuere veröffentlichungen,
      forschungsschwerpunkte, arbeitsschwerpunkte, forschungsgebiete, arbeitsgebiete, forschungsinteressen,
      wissenschaftlicher mitarbeiter, wissenschaftliche mitarbeiterin, wiss mitarbeiter, wiss mitarbeiterin,
      professor für, professorin für, privatdozent, privatdozentin, wichtigste publikationen, zuletzt erschienen,
      maître de conférences, ses recherches, profesor titular, profesora titular, líneas de investigación,
      professor adjunto, professora adjunta, professore associato, ricercatore presso, доцент кафедры, профессор кафедры,
    ]
  back_reference:  # before the pages on which a work is cited
    words: [
      cited on page, cited on pages, cited on p, cited on pp, cit on p, cit on pp, cited in page, cited in pages,
      cited at page, cited at pages, cited in section, cited in sections, see page, see pages, referenced on page,
      referenced on pages, siehe s, siehe seite, siehe seiten, zitiert auf seite, zitiert auf seiten, zitiert auf s,
      zitiert auf den seiten, cf p, cité page, cité pages, cité en page, cité en pages, vid pág, vid págs,
      citado en la página, citado en las páginas, citado na página, citado nas páginas, ver p, ver pp, cit a p,
      cit alle pp, citato a pagina, citato alle pagine, zie pagina, цит на с, zie pag, citado na p, citado nas pp,
      vezes nas páginas, vezes na página,
    ]
  link_label:  # a button that is printed after a reference
    words: [
      crossref, cross ref, pubmed, pubmed central, pubmed abstract, google scholar, medline, pmc free article,
      publisher full text, free full text, full text, reference source, view article, web of science, scopus, links,
      crossref full text, green version,
    ]
  prose_word:  # common in sentences, and rare in references
    words: [
      is, are, was, were, be, been, has, have, had, we, our, it, they, their, this, that, these, those, which, who,
      not, also, but, can, may, would, should, will, however, thus, there, than, such, if, because, he, she, his, her,
      see, each, only,
      ist, sind, wird, werden, wurde, wurden, hat, haben, sich, nicht, auch, dass, daß, es, sie, wir, diese, dieser,
      dies, kann, können, aber, nur, noch, wenn, so, sowie, vgl, siehe,
      est, sont, ont, été, nous, il, elle, ce, cette, ces, qui, que, pas, mais, aussi, peut, voir,
      se, son, fue, este, esta, pero, también, más, são, foi, não, também, sono, che, non, questo, questa, anche, è,
      zijn, wordt, worden, werd, niet, ook, dat, deze, heeft,
      что, это, не, был, была, были, также, мы, является, который, которые,
      jest, są, się, że, które, jsou, není, är, inte, också, ikke, også, että, ovat, hogy, nem, olarak, olduğu, adalah,
      tidak, είναι, δεν,
    ]
