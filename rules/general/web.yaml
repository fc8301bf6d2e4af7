# Web pages and news as encyclopedias cite them:
#   Quill, Ada (3 May 2010). "Slack water" (PDF). Site (in Dutch) (Town: Owner). Owner. Archived from ... Retrieved ...
version: 1
classes:
  language_note: {phrase: '[(\[](?i:in) (?:\p{Lu}\p{Ll}++ )?{language_name}(?:[ ,][^()\[\]]{1,50}+)?[)\]]'}
  format_note: {phrase: '\((?:{medium_word}|(?i:docx?|xlsx?|csv))\)'}
  archived_copy: {phrase: '\. \K(?=[AaА]){archive_word}(?:[^.]|\.(?! \p{Lu}))*+'}
  headline: {phrase: '^[^"]{0,400}+(?<=^|\. |^\d{1,3} )".+?"(?: \[[^\[\]]++\])?(?: \([^()]++\)){0,3}(?=\.(?: |$))'}
  closing_detail:  # what follows the names of the site and its owner
    phrase: '{access_word}|{archive_word}|{identifier_word}|doi:|http|pp?\. |"|\d[\d/–-]*+(?:\.(?: |$)|$| {month})|{months} \d'
  web_name:
    phrase: '(?!{closing_detail}|In |\p{L}++: \p{L})(?:[^.()":,\d]|(?<=\p{L})\d++|\d++(?! ?[(:]|\.(?: |$))|\.(?=\S)|[:,](?= \p{L}++\b(?!\.? \d))|(?<=\w \p{Lu}|\.\p{Lu}|\b[SM]t)\.(?= (?!{closing_detail})))++(?<!\d | [IVXL]{2,7} )'
  site_name: {phrase: '{headline}\. \K{web_name}(?=\.(?: |$)|$|\(|\d++ ?[(:]|: \d)'}
  site_before_its_owner: {phrase: '{headline}\. {web_name}(?:{language_note} ?)?'}
  owner_name: {phrase: '{site_before_its_owner}\. \K{web_name}(?:\([^()]++\))?(?=\.(?: {closing_detail}|$))'}
  owner_in_brackets: {phrase: '{site_before_its_owner}(?!{language_note}|{format_note})\(\K\p{Lu}(?:[^()]|\([^()]*+\))++(?=\))'}
  named_on_the_page: {is: (site_name or owner_name or owner_in_brackets) and not (calendar_date or numbered)}
  closing_quotation: {phrase: '[\dX]\. \K".+"$'}
  excerpt: {is: closing_quotation and after((access_date or identified) and not closing_quotation)}

rules:
  - name: headlines-are-titles
    why: A headline runs to the quotation mark before a stop, whatever it holds.
    boundary: {after: headline and after(first_quotation), before: headline and not (language_note or format_note)}
    weight: -6
  - name: sites-follow-the-headline
    why: The first name after it is the site or newspaper; a body on its own may be the publisher instead.
    segment:
      tag: journal or booktitle
      starts_with: start(site_name) and (before(owner_name or owner_in_brackets) or not (body_word or before(site_name and (body_word or publisher_word) and not newspaper_word)))
      ends_with: end(site_name)
    weight: 8
    examples:
      - reference: '"Ferry runs aground". The Tidal Post (Leeds). 3 May 2010. Retrieved 4 May 2010.'
        expect: {journal: 'The Tidal Post', location: 'Leeds', date: '3 May 2010'}
  - name: sites-are-not-journals
    why: With no volume and no newspaper's word, that name is a site.
    segment: {tag: booktitle, starts_with: start(site_name) and not before(free_number or cued_pages or cued_volume or cued_issue), lacks: newspaper_word or periodical or known_journal}
    weight: 4
  - name: site-names-stay-whole
    why: No field ends inside the name of a site or its owner.
    boundary: {after: (site_name and next(site_name)) or (owner_name and next(owner_name) and not colon)}
    weight: -6
  - name: owners-follow-the-site
    why: A second name, after a stop or in brackets, is the site's owner.
    segment:
      tag: publisher
      starts_with: ((start(owner_name or owner_in_brackets) and not lone_place) or (owner_in_brackets and previous(colon))) and named_on_the_page
      ends_with: end(owner_name or owner_in_brackets)
    weight: 8
    examples:
      - reference: '"Ferry times". tides.org. Harbour Media. Archived from the original on 2 May 2011. Retrieved 2012-06-01.'
        expect: {booktitle: 'tides.org', publisher: 'Harbour Media', date: '', accessed: 'Retrieved 2012-06-01'}
  - name: remarks-on-the-copy
    why: '"(in Dutch)", "Archived from the original on ..." and a closing quotation are notes, whatever they hold.'
    token: {tag: note, is: language_note or archived_copy or excerpt}
    weight: 5
    examples:
      - reference: 'Quill, Ada (1999). Doodtij (in Dutch). Leiden: Brill.'
        expect: {title: 'Doodtij', note: 'in Dutch'}
  - name: pages-of-a-dated-issue
    why: With a full date and no issue, the number after a magazine's name and a colon is the page.
    boundary: {to: pages, after: end(site_name) and colon, before: number}
    weight: 4
  - name: numbers-after-the-owner
    why: A journal's volume follows the bracket that names its publisher.
    segment: {tag: journal, starts_with: start(site_name) and before(end(owner_in_brackets) and next(number))}
    weight: 6
