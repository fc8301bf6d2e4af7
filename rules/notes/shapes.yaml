# What the words and sentences of a note look like.
version: 1
classes:
  number: {pattern: '\d+[a-z]{0,2}'}
  year: {pattern: '(?:1[5-9]\d\d|20[0-3]\d)[a-z]?'}
  letter: {pattern: '\p{L}'}
  capitalised: {pattern: '(?:\p{Ll}{1,4}[''’])?\p{Lu}.*'}
  address: {pattern: '(?:https?://|www\.|10\.\d{4,9}/).*'}
  long_word: {pattern: '\p{L}{5,}'}
  dotted: {followed_by: '[.?!]'}
  comma: {followed_by: ','}
  semicolon: {followed_by: ';'}
  colon: {followed_by: ':'}
  bracket: {followed_by: '[()]'}
  quote: {followed_by: '["“”„«»‘’]'}
  marked: {is: dotted or comma or semicolon or colon or bracket or quote}
  ends_sentence: {is: dotted and (number or long_word or bracket or quote or address) and next(capitalised)}
  repeat: {is: same_word or cited_work_word}
  signal: {is: signal_word or (signal_filler and previous(signal_word or signal_filler))}
  note_number: {phrase: '^\W?\d{1,3}\W{0,2} (?=\D)'}
  item_letter: {phrase: '(?:^|[.;:\d] )\(?\K[a-h]\)'}
  after_lead: {is: first_word or previous(signal or note_number or item_letter)}
  name_and_year: {phrase: '\p{Lu}\p{L}+(?:(?:/| and | und | & )\p{Lu}\p{L}+| et al\.| u\. ?a\.)? \((?:19|20)\d\d[a-z]?(?:[:,] ?[\d\-–f. ]+)?\)'}
  # From a name and its comma or colon to a year or page, with no semicolon between
  name_to_number:
    phrase: |
      (?<![\p{L}\-/])(?:\p{Lu}[\p{L}\-]*\.?[ /]?){1,5}(?:[,:]|[ ]\(\d{4}\))[ ]
      [^;]{0,220}?(?:\b(?:1[5-9]|20)\d\d\b|\b(?:pp?|S)\.[ ]?\d+)
  # A stretch between stops with two words of prose in it
  sentence: {phrase: '(?:^|[.;?!] )\K(?=(?:[^.;:]{0,150}?\b(?:{remark_sign})\b){2})[^.;:]+'}
