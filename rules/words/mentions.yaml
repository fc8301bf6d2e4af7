# Words around the citations of a running text, for `--mentions` and `check`.
version: 1
classes:
  entry_word:  # before the number of an entry: "ref. 3"
    words: [ref, refs, reference, references, réf, référence, références, Lit, Referenz, referencia, referencias,
            referência, referências, riferimento, ссылка, 文献, 文獻]
  numbered_thing:  # before a number in brackets that is no citation: "Eq. (3)"
    words: [eq, eqs, eqn, eqns, equ, equation, equations, formula, formulas, formulae, inequality, inequalities,
            expression, expressions, constraint, constraints, condition, conditions, assumption, assumptions, property,
            case, step, steps, item, column, columns, row, rows, example, examples, theorem, lemma, proposition,
            corollary, definition, remark, appendix, compound, reaction, Gl, Gleichung, Formel, Satz, Beispiel, équation,
            équations, formule, théorème, ecuación, ecuaciones, equação, equações, equazione, fórmula, teorema,
            уравнение, уравнения, формула, формуле, формулы, теорема, 式, 公式]
  fellow_word:  # after a name, in running text, in place of "et al."
    words: [and coworkers, and co workers, and collaborators, and coauthors, and co authors, and associates, with colleagues,
            e col, e cols, e colaboradores, y col, y cols, y colaboradores, et collègues, und Kollegen, und Mitarbeiter,
            e a, m fl, et ál, i in, i wsp, a kol, ve ark, vd, ve diğerleri, ym, dkk, и соавт, с соавт, 等人, ら]
  pair_word:  # between two names in running text, beside `and_word`
    words: [en, og, och, i, ve, ja, a, dan, та, と, 和, 与, 與]
  placeholder_word:  # left by an author, to be filled in later
    words: [TODO, TBD, TBA, TBC, FIXME, citation needed, add citation, add reference, insert citation, insert reference,
            Reference source not found, Bookmark not defined, Verweisquelle konnte nicht gefunden werden,
            Source du renvoi introuvable]
  unpublished_word:  # said of a work that is cited in the text and need not be in the list
    words: [in prep, in preparation, submitted, in review, under review, unpublished, unpubl, unpub, pers obs,
            personal observation, unveröffentlicht, in Vorbereitung, inédit, inédito, en preparación, em preparação]
