# The headings of a CV. Each is made of words of its own class, and of cv_filler.
version: 1
classes:
  works_heading:
    words: [
      publications, books, monographs, articles, papers, chapters, volumes, essays, reviews, reports, proceedings,
      preprints, manuscripts, abstracts, posters, talks, presentations, lectures, patents, theses, translations,
      datasets, software, writing, writings, works, published, forthcoming, outputs, contributions, entries,
      Publikationen, Veröffentlichungen, Schriftenverzeichnis, Bücher, Monographien, Monografien, Aufsätze, Artikel,
      Zeitschriftenartikel, Beiträge, Buchbeiträge, Herausgeberschaften, Rezensionen, Vorträge, ouvrages, livres,
      chapitres, communications, publicaciones, libros, artículos, capítulos, ponencias, publicações, livros, artigos,
      pubblicazioni, libri, monografie, articoli, saggi, publicaties, boeken, artikelen, публикации, монографии, статьи,
    ]
  career_heading:
    words: [
      education, degrees, qualifications, training, employment, appointments, positions, experience, career, grants,
      funding, fellowships, scholarships, awards, honors, honours, prizes, teaching, courses, supervision, advising,
      mentoring, service, memberships, affiliations, skills, languages, interests, referees, contact, certifications,
      invited talks, invited lectures, invited presentations, invited seminars, seminar presentations, guest lectures,
      keynotes, keynote lectures, keynote addresses, eingeladene Vorträge, Gastvorträge, conférences invitées,
      Ausbildung, Studium, Werdegang, Berufserfahrung, Drittmittel, Stipendien, Preise, Auszeichnungen, Lehre,
      Lehrveranstaltungen, Mitgliedschaften, Sprachen, Sprachkenntnisse, formation, diplômes, expérience, parcours,
      enseignement, enseignements, bourses, prix, distinctions, langues, formación, experiencia, docencia, becas,
      premios, idiomas, formação, experiência, prêmios, bolsas, formazione, istruzione, esperienze, didattica, premi,
      lingue, opleiding, werkervaring, образование, награды, гранты,
    ]
  cv_filler:
    words: [
      and, "&", in, of, selected, recent, other, current, previous, academic, professional, research, work, history,
      university, external, student, graduate, doctoral, technical, computer, information, taught, peer, reviewed,
      refereed, non, journal, conference, book, edited, invited, working, under, review, preparation, progress,
      und, ausgewählte, akademische, akademischer, beruflicher, wissenschaftlicher, wissenschaftliche, et, de, d,
      professionnelle, professionnel, universitaire, scientifiques, "y", e, académica, acadêmica, profesional,
      profissional, professionali, scientifiche, и, научные,
    ]
