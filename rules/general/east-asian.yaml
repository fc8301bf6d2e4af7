# Chinese, Japanese and Korean. Each Chinese character is a word, so fields are found by punctuation and by endings.
version: 1
classes:
  east_asian: {pattern: '[\p{Han}\p{Katakana}\p{Hiragana}\p{Hangul}ー]+'}
  east_asian_name: {phrase: '(?:\p{Hangul}{2,4}+|\p{Hangul} \p{Hangul}{1,2}+|\p{Han}{1,2}+ \p{Han}{1,3}+|\p{Han}{3} \p{Han}{1,2}+(?=[,:])|\p{Han}{2,5}+)(?!\p{L})'}
  east_asian_foreign_name: {phrase: '(?:[\[［(（]\p{Han}[\]］)）] ?)?[\p{Han}\p{Katakana}ー]{1,8}+(?:[·・][\p{Han}\p{Katakana}ーA-Z.]{1,8}+){1,2}+|\p{Han}{2,6}+(?: [A-Z]){1,3}+(?=[.,])'}
  east_asian_names:
    phrase: |
      {lead}\K(?:[\[［(（]\p{Han}[\]］)）] ?)?(?:{east_asian_name}|\p{Han}{2,8}著|{east_asian_foreign_name})
      (?:(?:[,，、·・･ㆍ‧;；/] ?|\.(?=[\p{Hangul}\p{Han}]{3}[.,( ]|\p{Han}{4},)|,? & )
      (?:{east_asian_name}(?! \p{Hangul}{2,}+ |[\[［])|{family_first}))*
      (?:[,，]? ?(?:[等他외]|ほか)(?: ?\d[명인])?)?(?= ?[.,:(，、。．：（《「『〈'‘"“\d]|(?<=著)[;；])
  book_marks: {phrase: '《[^《》]{1,100}+》|『[^『』]{1,100}+』'}
  opens_book_marks: {preceded_by: '[《『]'}
  closes_book_marks: {followed_by: '[》』]'}
  korean_body: {pattern: '\p{Hangul}+(?:학회|연구소|연구원|협회|연구회|국어원)'}
  east_asian_press: {phrase: '(?:社|館|馆|閣|堂|房|局|店|사)(?=[,，.。．、)）]| ?\d|$)'}
  east_asian_periodical: {phrase: '(?:研究|[报報刊誌志学學坛济]|연구|학회|학보|논총|논집|[지집])(?=[》』]?[,，.。． (（第]{0,3}[\d제第])'}
  article_mark: {phrase: '[\[［][JN](?:/OL)?[\]］]'}
  paper_mark: {phrase: '[\[［][CA](?:/OL)?[\]］]'}
  thesis_mark: {phrase: '[\[［][DR](?:/OL)?[\]］]'}
  book_mark: {phrase: '[\[［]M(?:/OL)?[\]］]'}
  # With a volume, these "collected papers" are a society's journal.
  east_asian_transactions: {phrase: '(?:論文集|논문집)(?=\W{1,3}(?:{year}, )?(?:[Vv]ol|[第제] ?\d++ ?[巻권]|\d{1,3}[(,]))'}
  east_asian_translators: {phrase: '[.．] ?\K(?:\p{Han}{2,3}+[,，] ?){1,4}+(?:等[,，]? ?)?[译譯]'}
  east_asian_in: {phrase: '[见見载載](?<=[.．，,。] ?.)(?=[:：《]|\p{Han}[\p{Han}、]{1,25}[编編])'}
  long_run: {phrase: '\p{Han}{7,}+'}

rules:
  - name: east-asian-names
    why: Short runs of characters at the start are the authors.
    token: {tag: author or organisation or editor, is: east_asian_names}
    weight: 1.5
  - name: east-asian-names-end
    why: Where those names end, so does the field.
    boundary: {from: author or organisation, after: end(east_asian_names)}
    weight: 3
  - name: east-asian-names-are-short
    why: Characters beyond the names count a little against the field.
    token: {tag: author or organisation, is: east_asian and not (east_asian_names or opening_body or before_early_date)}
    weight: -0.4
  - name: characters-stay-together
    why: With no mark between them, characters belong to one field.
    boundary: {after: east_asian and joined and not (numbered or calendar_date), before: east_asian and not numbered}
    weight: -4
  - name: book-marks-enclose-a-field
    why: 《》 and 『』 enclose the name of a book or a journal.
    segment: {tag: title or journal or booktitle, starts_with: opens_book_marks, ends_with: closes_book_marks}
    weight: 4
    examples:
      - reference: '林海，《北方的潮汐》。北京：海岸出版社，1999年。'
        expect: {title: '北方的潮汐', publisher: '海岸出版社'}
  - name: east-asian-publishers
    why: Publishers' names end in a few characters, such as 社.
    segment: {tag: publisher, ends_with: east_asian_press}
    weight: 2
  - name: east-asian-journals
    why: Journals' names end in a few characters, such as 报.
    segment: {tag: journal, ends_with: east_asian_periodical}
    weight: 1
  - name: type-marks-end-the-title
    why: GB/T 7714 puts the type mark right after the title.
    boundary: {from: title, to: medium, before: type_mark}
    weight: 4
  - name: journal-after-its-mark
    why: '"[J]" and "[N]" are followed by the journal or newspaper.'
    boundary: {from: medium, to: journal, after: article_mark}
    weight: 5
    examples:
      - reference: '林海,江帆.河口潮汐的观测[J].海岸学报,1999,12(3):45-67.'
        expect: {title: '河口潮汐的观测', journal: '海岸学报'}
  - name: proceedings-after-their-mark
    why: '"[C]" is followed by the proceedings.'
    boundary: {from: medium, to: booktitle or editor, after: paper_mark or slashes}
    weight: 4
  - name: institution-after-its-mark
    why: '"[D]" and "[R]" mark a thesis or a report, whose issuer is an institution.'
    segment: {tag: institution, starts_with: after(thesis_mark)}
    weight: 5
  - name: east-asian-commas-end-fields
    why: Without quotation marks, a comma or a stop ends an East Asian field.
    segment: {tag: title or journal or publisher, each_inner: east_asian and (comma or dotted) and not (quoted or book_marks)}
    weight: -1.5
  - name: east-asian-titles-are-given
    why: East Asian styles do not leave out the title.
    segment: {tag: journal, starts_with: east_asian and previous(end(east_asian_names) or (year and previous(east_asian_names)))}
    weight: -4
  - name: east-asian-translators
    why: A name that ends in 译 or 訳 is the translator's.
    segment: {tag: translator, ends_with: east_asian and translator_word and marked}
    weight: 2
  - name: korean-societies-publish
    why: Korean styles name the society after its journal.
    segment: {tag: publisher, ends_with: korean_body and not next(number and not (year or page_range))}
    weight: 3.5
  - name: type-marks-follow-the-whole-title
    why: All the characters before the first type mark are names and title.
    token: {tag: not (list_number or author or organisation or editor or translator or date or title or tech), is: east_asian and before(type_mark) and not after(type_mark)}
    weight: -1
  - name: universities-before-the-thesis
    why: Chinese styles write the university and the kind of thesis with nothing between them.
    boundary: {from: institution, to: tech, after: east_asian and academy and not marked, before: start(thesis_word)}
    weight: 9
    examples:
      - reference: '林海：《潮汐研究》，海岸大学博士学位论文，2004年。'
        expect: {institution: '海岸大学'}
