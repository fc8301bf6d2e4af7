# The words of footnotes: what leads in to a citation, what shows a remark, and what makes a short form.
version: 1
classes:
  signal_word:  # it announces a citation
    words: [
      see, cf, compare, accord, contra, e g, quoted in, cited in, quoting, citing, source, sources,
      vgl, vergl, vergleiche, siehe, dazu, hierzu, zit, zitiert, Quelle, Quellen, ähnlich, ebenso, grundlegend,
      voir, cité par, cité dans, comp, lire, cfr, vedi, veda, vedano, vd, citato, rinvia, rimando, fonte,
      véase, véanse, ver, vid, vide, citado, fuente, veja, conferir, apud, см, ср, цит по, zie, vergelijk,
      参见, 參見, 参照, 참조,
    ]
  signal_filler:  # it may stand between that and the citation
    words: [
      also, generally, further, especially, esp, for example, for instance, in particular, among others, notably, too,
      but, auch, etwa, z B, u a, nur, insbesondere, insb, näher, ausführlich, eingehend, bereits, zuletzt, allgemein,
      beispielsweise, bspw, ferner, sowie, bzw, nach, bei, weiterführend, stellvertretend, exemplarisch, unter anderem, zudem, vor allem,
      kritisch,
      aussi, notamment, également, par exemple, si, anche, inoltre, ad esempio, almeno, también, por ejemplo,
      entre otros, também, por exemplo, se, также,
    ]
  joining_word: {words: [and, as well as, sowie, und, bzw, ainsi que, nonché, así como, bem como]}  # between citations
  remark_sign:  # common in sentences, and rare in titles
    words: [
      I, we, he, she, it, they, this, these, those, there, here, that, which, who, whose, is, are, was, were, be, been,
      has, have, had, does, did, would, could, should, may, might, must, cannot, not, however, although, though, because,
      whereas, thus, therefore, moreover, indeed, rather, often, only, very, such, than, if, argues, argued, shows,
      showed, suggests, notes, noted, points, claims, found, finds, refers, seems, means, said, says, wrote, writes,
      discussed, thank, thanks, grateful, holding, arguing, noting, discussing, describing,
      ich, wir, er, sie, es, man, sich, dies, diese, dieser, dieses, diesem, diesen, dass, daß, ob, weil, wenn, obwohl,
      ist, sind, war, waren, sei, seien, wäre, wird, werden, wurde, wurden, worden, würde, hat, haben, hatte, hatten,
      kann, können, konnte, konnten, könnte, muss, muß, müssen, soll, sollen, sollte, lässt, läßt, lassen, gibt, gilt,
      zeigt, zeigen, bleibt, liegt, geht, handelt, findet, finden, besteht, steht, kommt, spricht, betont, bezieht,
      nicht, keine, jedoch, allerdings, aber, sondern, dabei, damit, daher, deshalb, zudem, hier, dort, noch, schon,
      sehr, also, dann, doch, zwar, lediglich, jeweils, davon, darauf, darin, dafür, danke,
      je, nous, il, elle, ils, on, cette, ces, qui, que, dont, est, sont, était, été, fut, ont, avait, peut, semble,
      ne, pas, mais, toutefois, cependant, ainsi, donc, remercie,
      che, cui, questo, questa, è, sono, era, fu, stato, stata, ha, hanno, aveva, viene, può, sembra, non, ma, però,
      tuttavia, infatti, ringrazio,
      esto, esta, este, son, fue, fueron, sido, han, había, puede, parece, está, pero, aunque, embargo, agradezco,
      isso, essa, esse, é, são, foi, foram, tem, pode, não, mas, embora, porém, agradeço,
      это, что, был, была, были, мы, однако,
    ]
  address_word:  # of an author's affiliation
    words: [
      Department, Faculty, School of, Laboratory, Hospital, Departamento, Dipartimento, Laboratoire, Professor, Lecturer,
      Correspondence, Corresponding author, e-mail, email, Tel, Fax, Received, Copyright, Keywords,
      Accepted, Universidade, Universidad, Creative Commons,
    ]
  own_citation_word:
    words: [how to cite, cite this article, cite this paper, please cite, suggested citation, como citar, Zitiervorschlag]

  # Short forms. Those for the very last work and its author are same_word and same_author_word.
  cited_work_word:  # a work that was cited before
    words: [
      op cit, opcit, opus cit, opere citato, o c, loc cit, l c, art cit, art cité, ouvr cité, ouvrage cité, ouvr cit,
      ob cit, obra citada, opera citata, cit, citt, préc, précité, précitée, a a O, aaO, supra, указ соч, цит соч,
      前掲, 前掲書, 前引, 前揭, 앞의 책, 앞의 글,
    ]
  footnote_word:
    words: [note, notes, n, nn, fn, footnote, Anm, Anmerkung, Fußnote, Fussnote, Fußn, nota, nt, прим, 注]
  following_word:
    words: [
      f, ff, et seq, et seqq, sq, sqq, s, ss, sg, sgg, et s, et suiv, e ss, e seg, e segg, e segs, e sgg, y s, y ss,
      y sigs, passim, and passim, et passim, и сл,
    ]
