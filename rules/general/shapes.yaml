# What words look like, and the punctuation around them.
version: 1
classes:
  # Words
  number: {pattern: '\d+(?:[a-z]|ff|pp)?'}
  long_number: {pattern: '\d{5,}'}
  ordinal: {pattern: '\d+(?:st|nd|rd|th|d|e|re|er|a|o)'}
  roman: {pattern: '(?=[IVXLC])C{0,3}(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})'}
  year: {pattern: '(?:1[5-9]\d\d|20[0-3]\d)[a-z]?'}
  letter: {pattern: '\p{Lu}'}
  small_letter: {pattern: '\p{Ll}'}
  capitals: {pattern: '\p{Lu}{2,}'}
  capitalised: {pattern: '(?:\p{Ll}{1,4}[''’])?\p{Lu}.*'}
  lower_case: {pattern: '\p{Ll}[\p{L}\p{M}]*(?:[''’]\p{Ll}+)?'}
  short: {pattern: '\p{Lu}\p{L}{0,4}'}
  long_word: {pattern: '\p{L}{8,}'}
  ampersand: {pattern: '&'}
  cyrillic: {pattern: '\p{Cyrillic}+'}
  plain_word: {is: lower_case and not (function_word or small_letter)}

  # Punctuation after a word
  marked: {followed_by: '[.,;:?!()\[\]"“”„«»<>|，。．；：、（）［］【】《》〈〉「」『』？]|//|[''’‘`] | [''‘`]|''''|\s[-–—/]|[–—]\s'}
  spaced: {followed_by: '\s'}
  joined: {followed_by: '^$'}
  hyphenated: {followed_by: '^[-‐‑] ?$'}
  dashed: {followed_by: '[-–—‐‑−~]'}
  dotted: {followed_by: '[.。．]'}
  comma: {followed_by: '[,;，；]'}
  semicolon: {followed_by: '[;；]'}
  colon: {followed_by: '[:：]'}
  question: {followed_by: '[?!？]'}
  slashes: {followed_by: '//'}
  slash: {followed_by: '(?<!/)/ '}
  closes_bracket: {followed_by: '[)\]）］]'}

  # Punctuation before a word
  opens_bracket: {preceded_by: '[(\[（［]'}
  opens_square: {preceded_by: '[\[［【]'}
  opens_clause: {is: first_word or previous(marked)}
  closes_clause: {is: last_word or marked}

  # Stretches of text
  dash: {phrase: ' ?[-–—‐‑−~～－]{1,2} ?'}
  bracketed: {phrase: '\([^()]{1,200}+\)|\[[^\[\]]{1,200}+\]|（[^（）]{1,200}+）'}
  double_quoted:
    phrase: |
      (?:["“”„]|``|'')(?<=(?:^|[.,:;)\]\d，] ?|(?:\p{Lu}\p{L}{0,20}|, in) (?=.\p{Lu}))(?:["“”„]|``|'')) ?(?=[^\s.,;:]).{4,400}?
      (?:[.,?!] ?(?:["”“]|'')(?! ?\p{Ll}{4})|(?:["”“]|'')(?= ?[.,;(\[，。]| [Ii]n\b| \p{Lu}|$))
  single_quoted:
    phrase: |
      ['‘`](?<=(?:^|[.,:;)\]\d] ?).)(?=[^\s.,;:']).{4,400}?
      (?:[.,?!] ?['’](?!\p{Ll})|['’](?= ?[.,;(\[]| [Ii]n[: ]|$))
  angle_quoted:
    phrase: |
      «(?<=(?:^|[.,:;)\]\d] ?|\p{Lu}\p{L}{0,20} |\bin ).)(?<!\w.).{4,400}?»(?! \p{Ll}{4})|[「〈].{2,200}?[」〉]
      |»(?<=(?:^|[.,:)\d] ).)(?=\S).{4,400}?«(?=[,.]? [Ii]n\b|,)
  quoted: {is: double_quoted or single_quoted or angle_quoted}

  # A full stop that ends a sentence, not an abbreviation
  abbreviation: {is: journal_abbreviation or short_form or (short and (meeting_word or institution_word or region))}
  unspaced_dot: {followed_by: '^\.$'}
  area_mark: {followed_by: '\. ?[–—-] '}  # ". – " parts the areas of a GOST reference
  stop:
    is: >-
      dotted and not (comma or colon or letter or small_letter or abbreviation or (number and next(number))
      or (next(lower_case) and (unspaced_dot or cyrillic)) or (number and not year and previous(function_word)))
  clipped:
    is: >-
      dotted and (abbreviation or letter or lone_clipped_word or next(section_letter)
      or (short and (next(dotted and capitalised) or next(lower_case) or previous(dotted))))
