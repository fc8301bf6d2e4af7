# Web addresses, DOIs and other identifiers, with the spaces that PDF extraction leaves in them.
version: 1
classes:
  address_rest: {phrase: '(?:(?<=[/_=~.-]) (?=[\p{Ll}\d~][^\s]{0,80}[/_=.-]\w|\w++/)\S++| ?[/~_]\S++){0,8}+'}
  address: {phrase: '(?<![a-z](?!http|www))(?:(?:(?:https?|ftp) ?: ?/ ?/ ?|\bwww\. ?)[!-~\p{Latin}]++{address_rest}|(?<![\w.-])[a-z\d.-]{2,40}\.(?:com|org|net|edu|gov)\b(?:/\S*+)?)'}
  doi_number:
    phrase: '(?=[dDhH1])(?:(?:\b(?i:doi)[ :=.]{0,3})?(?:(?:https?: ?//)? ?(?:dx\.)?doi\. ?org/ ?|\b(?=10\. ?\d{4,5} ?/)|(?=10/)(?<=(?i:doi): ?))(?:10\. ?\d{4,5} ?/ ?)?\S++{address_rest})'
  link_cue: {phrase: '{link_word}(?:[ :]{1,3}{link_word})?(?:(?<=from) \p{Lu}[^.:]{1,70}+(?=:))?(?=[ :：<\[(]{0,4}(?:http|www\.|ftp))'}
  link: {is: address or doi_number or link_cue}
  arxiv_number:
    phrase: |
      \b(?=[^\d]{0,40}+\d)(?:(?:Preprint|(?i:arxiv))(?: (?i:e-?prints?|preprint))?[ :,.\[]{0,3}){0,2}(?:(?:abs|[a-z]{2,4}\.[A-Z]{2})/)?
      (?:(?<![\d.]|\d/)(?:0[7-9]|[12]\d)[01]\d\.(?:(?<=(?i:xiv)\W{0,3}\d{4}\.) )?\d{4,5}(?:v\d)?(?![\d/])|(?:(?<=(?i:arxiv).?)|\b)[a-z]{2,8}(?:- ?[a-z]{2,4})?(?:\.[A-Z]{2})? ?/ ?\d{7}(?:v\d)?)
      (?: ?\[ ?[a-z-]{2,10}(?:\.[A-Za-z-]{2,10})? ?\])?
  standard_number:
    phrase: |
      (?=[eIPOJLMZXShtBdaA\d-])\b(?:e?-?IS[BS]N(?:-1[03])?[ :]{0,3}(?:(?:\d ?){9,12}[\dX]\b(?!-)|[\dX][\dX‐–-]{7,20})|(?:PubMed(?: Central)? ?:? ?)?(?:PMID|PMCID|PMC)[ :]{0,3}(?:PMC)?\d++
      |(?:PubMed|OCLC|LCCN|JSTOR|MR|Zbl|XP|S2CID|hal|tel|halshs)[ :-]{0,2}\d{4,}+(?:\.\d++)?|Bibcode ?: ?\S++|(?:doi: ?)?S\d{4}[\d()X-]++ ?\[pii\]
      |(?i:arxiv)(?: e-prints?)?(?=[.,]| \[)|INSPIRE(?=\])|(?<=Rxiv,? ){year}\.\d\d\.\d\d\.\d++)
  identified: {is: (arxiv_number or standard_number) and not (address or doi_number)}
  isbn_word: {pattern: 'ISBN'}

rules:
  - name: addresses-are-urls
    why: A web address, with the words that introduce it, is the URL.
    token: {tag: url, is: (address or link_cue) and not (doi_number or named_on_the_page or (headline and quoted))}
    weight: 6
  - name: dois-look-so
    why: A DOI begins with "10.", perhaps after "doi:" or the resolver's address.
    token: {tag: doi, is: doi_number or (link_cue and next(link_cue or doi_number) and before(doi_number))}
    weight: 7
    examples:
      - reference: 'Quill A. Slack water. Coast Res. 1999;12:3-9. doi:10.5555/cr(99)12-3.'
        expect: {doi: 'doi:10.5555/cr(99)12-3'}
  - name: identifiers-look-so
    why: arXiv numbers, ISBNs and PubMed numbers have fixed forms.
    token: {tag: identifier, is: identified}
    weight: 5
    examples:
      - reference: 'Ada Quill. Slack water. arXiv:2004.90001, 2020.'
        expect: {identifier: 'arXiv:2004.90001', date: '2020'}
  - name: links-hold-nothing-else
    why: Other words are no part of a link or an identifier.
    token: {tag: url or doi or identifier, is: named_on_the_page or not (link or identified or identifier_word or doi_word or link_word)}
    weight: -4
  - name: links-need-an-address
    why: A cue alone is no link.
    segment: {tag: url or doi, lacks: address or doi_number}
    weight: -6
  - name: identifiers-need-a-sign
    why: An identifier has a fixed form or says what it is.
    segment: {tag: identifier, lacks: identified or identifier_word}
    weight: -8
