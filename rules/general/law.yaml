# Cases, laws, patents and law reviews in the Bluebook, OSCOLA, German and EU styles. Their forms are rigid, so each rule
# gives a whole citation, with enough weight to overrule what the other files expect of a reference.
# A case's name is its title.
version: 1
tags:
  court: {csl: authority, type: legal_case}
  reporter: {csl: container-title, type: legal_case}  # the series of law reports
  code: {csl: container-title, type: legislation}  # the code or gazette that holds a law
  section: {csl: section, type: legislation}  # of a law
  docket: {csl: number}  # of a case or a law
  pinpoint: {csl: locator}  # the page or paragraph cited, where the work's own first page is given too

classes:
  case_parties:  # "A v. B" or "In re C"; a comma before the "v." would follow an author
    phrase: |
      (?:(?:In re|In the [Mm]atter of|Re|Ex parte) |(?=(?:\S++ ){1,20}?vs?\.? )(?!{eu_number})
      (?:[^,"“‘]|, (?=Inc|L\.?[LP]|Ltd|N\.A|P\.C|S\.A|et al)){1,120}? vs?\.? )\D(?:[^"“‘;\[(]|\((?!{year})){0,160}?
  abbreviated_name: {phrase: '\p{Lu}[\p{L}.''’&]*+(?: ?(?:[\p{Lu}&][\p{L}.''’]*+|of|on|\d(?:d|th)\b)){0,9}'}
  cited_page: {phrase: '\*?\d{1,5}+(?:[-–]\d{1,5}+)?(?: (?:& )?nn?\. ?\d++| ?ff?\b\.?)?'}
  cited_paragraph: {phrase: '(?:at )?\[\d{1,3}\](?:[-–]\[\d{1,3}\])?|(?:{paragraph_word}\.?|¶) ?{cited_page}'}
  cited_place: {phrase: '(?:at )?{cited_page}(?:, {cited_page}(?! \p{Lu}))*+(?! \p{Lu})|{cited_paragraph}'}
  legal_date: {phrase: '(?:{month}\.? \d\d?, |\d\d?\.? {month} |\d\d?\. ?\d\d?\. ?)?{year}'}
  legal_remark: {phrase: '(?:(?!https?:).)*+'}  # parallel citations, later history and explanations
  cited_section:
    phrase: '(?:§§?|{section_word}\.?) ?[\dIVX][\w.:–-]*+(?: ?\(\w{1,4}\)(?<!\d{4}\))|,? (?:§|cl\.|para|Abs\.|Satz|S\.|Nr\.|lit\.) ?\w++| et seq\.| ff?\.)*+'
  eu_number: {phrase: '(?:(?:Joined )?Cases? |(?:verb\. )?Rs\. ?)(?:(?:[CTF][-‑–])?\d{1,3}/\d\d(?: P\b)?(?:,? and |, | und )?)+(?<!\s)'}
  file_number: {phrase: '(?:Az\.:? )?(?:(?:\d{1,2}|[IVX]{1,4}a?) \p{Lu}\p{L}{0,4}(?: \(\p{L}++\))? |[CT][-‑–])\d{1,5}[/.]\d\d\b'}
  ecli: {phrase: '(?:ECLI:)?[A-Z]{2}:[A-Z]++:{year}:[\w.]*\w'}

rules:
  - name: legal-fields-need-a-sign
    why: Outside the forms below, nothing is a court, a reporter, a code or a docket.
    token: {tag: court or reporter or code or section or docket or pinpoint}
    weight: -16
    examples:
      - reference: 'Quill A. Open vs closed locks. Coast Res. 1999;12:3-9.'
        expect: {title: 'Open vs closed locks', reporter: ''}
  - name: reports-stand-for-journals
    why: A reporter or a code holds a volume and pages as a journal does, and needs neither author nor title.
    reference: {has: reporter or code, lacks: journal}
    weight: 9
  - name: american-cases
    why: The Bluebook gives the parties, a docket or a volume, reporter and page, and then the court and date in brackets.
    phrase: |
      {lead}(?:(?<title>{case_parties}),? |(?:(?<title>\p{Lu}[^,\d]{1,60}+), )?(?=\d{1,4} {law_report}\.? (?:at )?\d))
      (?:(?<docket>(?:Civ\. |Civil Action )?Nos?\. (?!\d\d?,)[^,(]++)(?:, )?|(?!{year} {court_name})(?=\d{1,4} {abbreviated_name} (?:at )?\d))
      (?:(?<volume>\d{1,4}) (?<reporter>{abbreviated_name}) (?:(?<pages>\d++)(?![a-z]),? ?|(?=at )))?
      (?<pinpoint>(?:slip op\. )?{cited_place})?(?<note>(?:,? ?\d{1,4} {abbreviated_name} \d++(?:, {cited_place})?)*)
      [ ]?(?:\((?:(?<court>[^()]{2,60}?),? )??(?<date>{legal_date})\)|(?=[.;]|$))(?<note>{legal_remark})
    weight: 26
    examples:
      - reference: 'Quill v. Harbour Co., 412 F.3d 880, 884 (9th Cir. 2005).'
        expect: {title: 'Quill v. Harbour Co.', reporter: 'F.3d', pages: '880', pinpoint: '884', court: '9th Cir.'}
  - name: commonwealth-cases
    why: OSCOLA gives the parties, the year, and then the court's own number or a law report.
    phrase: |
      {lead}(?:(?<title>{case_parties})|(?<title>\p{Lu}[^,‘“"\[]{2,80}+)(?=\[{year}\] (?:{court_name} \d|\d \p{Lu})))
      ,? ?(?=[\[(]|{year} {court_name})[\[(]?(?<date>{year})[\])]?,?[ ]
      (?:(?<court>{court_name}) (?<docket>\d++)(?: \((?<note>\p{L}++)\))?(?<note>, [\[(]{year}[\])] [^\[]*?\d++(?! ?\p{Lu}))?
      |(?:(?<volume>\d{1,3}) )?(?<reporter>{abbreviated_name}(?: \(\w{2,5}\))?) (?<pages>\d++)(?: \((?<court>\p{Lu}[\p{L} ]{1,12})\))?)
      (?:,? (?<pinpoint>{cited_place}))?(?<note>{legal_remark})
    weight: 26
    examples:
      - reference: 'R v Quill [2011] EWCA Crim 3410 [12].'
        expect: {title: 'R v Quill', court: 'EWCA Crim', docket: '3410', pinpoint: '[12]'}
  - name: unreported-cases
    why: Without a report, the court and the date stand in brackets, perhaps after the number of an application.
    phrase: |
      {lead}(?<title>{case_parties}),? (?:(?<docket>App(?:lication)?\.? [Nn]os?\.? [\d/, and]*\d) )?
      \((?<court>\p{Lu}[^()]{1,40}), (?<date>\d\d? {month} {year})\)(?:,? (?<pinpoint>{cited_place}))?
    weight: 26
    examples:
      - reference: 'Quill v Norway App no 41234/98 (ECtHR, 20 July 2004) para 31.'
        expect: {docket: 'App no 41234/98', court: 'ECtHR'}
  - name: eu-cases
    why: A case of the EU's courts opens with its number, and ends with a report or an identifier.
    phrase: |
      {lead}(?<docket>{eu_number})[,:]? (?<title>\p{L}.{1,160}?),?[ ]
      (?:(?:\[(?<date>{year})\]|(?<date>{year})) (?:(?<volume>\d) )?(?<reporter>{abbreviated_name}) (?<pages>(?:I{1,2}[-‑–])?\d++)
      |(?:[\[(](?<date>{year})[\])],? )?(?<identifier>{ecli})|\((?<court>[^(),]++), (?<date>{legal_date})\))
      (?:,? (?<pinpoint>{cited_place}))?(?<note>{legal_remark})
    weight: 26
    examples:
      - reference: 'Case C-412/03 Commission v Quill [2005] ECR I-7001, para 47.'
        expect: {docket: 'Case C-412/03', title: 'Commission v Quill', reporter: 'ECR', pages: 'I-7001'}
  - name: german-decisions
    why: German styles give the court, the kind and date of the decision, its file number, and where it is printed.
    phrase: |
      {lead}(?=\p{Lu}\p{L}?\p{L}?\p{Lu}|BVer|Slg)
      (?:(?<court>{german_court}(?: \p{Lu}\p{Ll}++(?:[ -](?:a\. ?M\.|\p{Lu}\p{Ll}++))??)??)[,:]?[ ]
      (?:(?:(?<tech>{decision_word})\.? )?(?<date>(?:vom |v\. ?)?(?=\d\d?\.){legal_date})[ ,–—-]*+(?:(?<docket>{eu_number}|{file_number})[ ,=–—-]*+)?
      (?:(?<identifier>{ecli}),? ?)?(?:(?<reporter>\p{Lu}[\p{L}-]{1,9}+)\.? (?<volume>\d{1,4}), (?<pages>(?:I-)?\d++))?
      |(?<reporter>\p{Lu}[\p{L}-]{1,9}+)\.? (?:(?<date>{year})|(?<volume>\d{1,3})), (?<pages>(?:I-)?\d++))
      |(?<reporter>{german_reports})\.? (?<volume>\d{1,4}), (?:S\. )?(?<pages>(?:I-)?\d++))
      (?: ?ff?\.)?(?:,? ?[(\[]?(?<pinpoint>{cited_place})[)\]]?)?(?: ?[–—-] (?<title>\p{Lu}[^.;]++))?(?<note>{legal_remark})
    weight: 26
    examples:
      - reference: 'BGH, Urt. v. 12.3.2004 – V ZR 999/03, NJW 2004, 1234, Rn. 12.'
        expect: {court: 'BGH', docket: 'V ZR 999/03', reporter: 'NJW', pages: '1234', pinpoint: 'Rn. 12'}
  - name: american-laws
    why: A statute is found by its code and section, or by its public law and its page in a gazette.
    phrase: |
      {lead}(?=[^§]*+§|(?:\S++ )*?(?:Stat\.|Reg\.|Const\.|C\.?F\.?R))(?:(?<title>\p{Lu}[^§]{3,200}?)(?: (?<section>{cited_section}))?, )??
      (?:(?<docket>Pub\. ?L\. (?:No\. )?[\d–-]++|ch\. \d++), )?(?:(?<section>{cited_section}), )?
      (?:(?<volume>\d{1,3}) (?<code>{gazette_name})\. (?<pages>\d++(?:,\d{3})?)(?:, (?<pinpoint>\d[\d,–-]*\d))?
      |(?<volume>\d{1,2}) (?<code>{code_name})\.? (?<section>{cited_section}|\d[\w.()]*+)
      |(?<code>(?=[^,]*?(?:Code|Stat\.|Laws?|Const\.)){abbreviated_name}) (?<section>{cited_section}))
      (?: \((?:(?<publisher>\p{Lu}\p{L}++) )??(?<date>{legal_date})\)|(?=[.;]?$| \(|\.? http))(?<note>{legal_remark})
    weight: 26
    examples:
      - reference: 'Harbor Safety Act, 33 U.S.C. § 9101(a) (2018).'
        expect: {title: 'Harbor Safety Act', volume: '33', code: 'U.S.C.', section: '§ 9101(a)'}
  - name: british-laws
    why: An act or a statutory instrument is its short title and year, and perhaps a number and a section.
    phrase: |
      {lead}(?<title>(?:\(?\p{Lu}[\p{L}''’-]*+\)? (?:(?:and|of|the|for|in|to|on|at|from|etc) )*+){1,14}?(?=\p{Lu}){act_word}) (?<date>{year})
      (?:,? \(?(?<docket>SS?I {year}/\d++|c\.? ?\d++)\)?)?(?: \((?<note>\p{Lu}\p{L}{1,3})\))?(?:,? (?<section>{cited_section}))?\.?$
    weight: 26
    examples:
      - reference: 'Tidal Waters (Scotland) Act 1998, s 3(1).'
        expect: {title: 'Tidal Waters (Scotland) Act', date: '1998', section: 's 3(1)'}
  - name: european-laws
    why: A law of the EU, or of Germany, has a long title and then its place in the official gazette.
    phrase: |
      {lead}(?<title>(?:(?:\p{Lu}\p{Ll}++ ){0,3}{eu_act_word}|\p{L}*?[Gg]esetz)\b.*?)
      (?:,? \[?(?<date>{year})\]? | (?<date>vom {legal_date}),? \(?|,? \(?)(?<code>{gazette_name})\.?(?: (?<date>{year}))?
      [ ]\(?(?<volume>[LC] ?\d++|I{1,2})\)?(?:/|,? )(?:(?:vom )?(?<date>\d\d?\.\d\d?\.{year}), )?(?<pages>(?:pp?\. |S\. )?{cited_page})\)?
      (?:, (?<section>{cited_section}))?
    weight: 26
    examples:
      - reference: 'Council Directive 93/999/EEC of 5 April 1993 on harbour dues [1993] OJ L95/29, art 3.'
        expect: {code: 'OJ', volume: 'L95', pages: '29', section: 'art 3'}
  - name: german-codes
    why: German styles put the section before the code.
    phrase: '{lead}(?=§|Art)(?<section>{cited_section}(?: [IVX]++)?(?: \d)?) (?<code>{german_code}(?: [IVX]++)?)\.?$'
    weight: 26
    examples:
      - reference: '§ 823 Abs. 1 BGB.'
        expect: {section: '§ 823 Abs. 1', code: 'BGB'}
  - name: american-law-reviews
    why: The Bluebook puts the volume before the journal, and after it the first page and then the page cited.
    phrase: |
      {lead}(?=(?:[^,]*+,)+? \d{1,3} \p{Lu})(?!{case_parties}, \d)(?:(?<author>{any_name}(?:(?:, {any_name})*,? (?:&|and) {any_name})?(?: et al\.)?), (?<title>.+?)|.+?),[ ]
      (?<volume>\d{1,3}) (?!(?:{law_report}|{gazette_name})\.? \d)(?<journal>{abbreviated_name}) (?<pages>\d{1,4}+)
      (?:, (?<pinpoint>{cited_place}))? \((?<date>{year})(?:[-–]\d++)?\)
    weight: 22
    examples:
      - reference: 'Ada Quill, Rights in the Foreshore, 98 Yale L.J. 701, 710 (1989).'
        expect: {title: 'Rights in the Foreshore', volume: '98', journal: 'Yale L.J.', pages: '701', pinpoint: '710'}
  - name: british-law-reviews
    why: OSCOLA puts the year and any volume before the journal, so the number after it is the first page.
    phrase: |
      [’”''"],? [(\[](?<date>{year})[)\]] (?:(?<volume>\d{1,3})(?: ?\((?<issue>\d\d?)\))? )?
      (?<journal>\p{Lu}[\p{L}.''’& ]{1,80}?) (?<pages>\d{1,4}+(?:[-–]\d++)?)(?:, (?<pinpoint>{cited_place}))?(?=\.?$|;|\.? <?http)
    weight: 22
    examples:
      - reference: 'A. Quill, ‘Rights in the Foreshore’ [2004] Public Law 388.'
        expect: {journal: 'Public Law', pages: '388', volume: ''}
  - name: patents-follow-their-title
    why: The Bluebook names no inventor, only the invention.
    phrase: '{lead}(?<title>[^,.]++), (?=U\.S\. Patent No)'
    weight: 5
    examples:
      - reference: 'Folding Anchor, U.S. Patent No. 5,999,456 (filed Mar. 3, 1997) (issued Dec. 7, 1999).'
        expect: {title: 'Folding Anchor', tech: 'U.S. Patent No. 5,999,456', date: 'issued Dec. 7, 1999'}
