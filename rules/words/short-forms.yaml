# The further words that are read in a short form, to find its work and the place cited.
version: 1
classes:
  earlier_word:  # beside that, it points back
    words: [
      above, supra, ante, as in, as, see, cited, cited in, oben, o, s, s o, wie, siehe, vgl, ci-dessus, cité, cité à la,
      voir, sopra, citato, come, citado, citado en, arriba, acima, cf, см,
    ]
  last_note_word:
    words: [
      previous note, preceding note, last note, vorige N, vorige Fn, vorige Anm, vorherige Fn, vorige Note,
      note précédente, nota precedente, nota anterior,
    ]
  alias_word:  # it gives a work the name by which it is cited from then on
    words: [hereinafter, hereafter, henceforth, im Folgenden, künftig, fortan, ci-après, désormais, "d'ora in poi", en adelante, doravante]
  pinpoint_word:  # beside page_word, it announces the place cited
    words: [
      at, para, paras, paragraph, ch, chap, chapter, sec, section, col, cols, fol, fols, line, lines, table, fig, Rn, Rz,
      Rdnr, Rdn, Tz, Sp, Kap, Bl, cap, c, cc, coll, chapitre, capítulo, capitolo, párr,
    ]
  here_word:  # between a work's own pages and the one cited
    words: [at, here, esp, especially, hier, bes, insb, insbes, ici, spéc, qui, in part, aquí, aqui]
  throughout_word: {words: [passim]}  # in place of a page
