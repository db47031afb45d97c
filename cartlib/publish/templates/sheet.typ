#let sheet = json("sheet.json")
#let colour(role) = rgb(sheet.colours.at(role))
#let hairline = 0.5pt + colour("line")
#let label(words) = text(10pt, colour("accent"), weight: "bold", words)
#let picture(figure, tallest) = layout(room => {
  let natural = measure(image(figure.file))
  let width = calc.min(room.width, tallest * (natural.width / natural.height))
  align(center, box(radius: 4pt, clip: true, stroke: hairline, image(figure.file, width: width, alt: figure.caption)))
})

#set document(title: sheet.title + " · " + sheet.words.kind)
// Contextual alternates would redraw a user's "->" as an arrow.
#set text(11pt, colour("text"), font: "Inter", lang: sheet.lang, features: (calt: 0))
#set page(
  "a4",
  margin: (x: 16mm, top: 26mm, bottom: 18mm),
  header: {
    grid(
      columns: (1fr, auto), inset: (bottom: 6pt), stroke: (bottom: hairline),
      strong(sheet.title), text(colour("muted"), sheet.words.kind),
    )
  },
  footer: context align(right, text(9pt, colour("muted"), counter(page).display("1 / 1", both: true))),
)

#if not sheet.solved {
  block(below: 9mm, inset: (top: 3mm), [#sheet.words.name #box(width: 1fr, stroke: (bottom: hairline))])
}

// A question a page, because each picture gives away the answers before it.
#for (number, question) in sheet.questions.enumerate() {
  if number > 0 { pagebreak() }
  block(below: 9pt, label(question.label))
  block(below: 9pt, text(16pt, weight: "bold", question.prompt))
  block(text(colour("muted"), question.detail))
  picture(question.figure, if sheet.solved { 88mm } else { 120mm })
  if sheet.solved {
    block(width: 100%, fill: colour("panel"), radius: 4pt, inset: 11pt, {
      block(below: 8pt, label(sheet.words.answer))
      block(text(12pt, weight: "medium", question.answer))
      for note in question.notes { block(text(colour("muted"), note)) }
    })
    if question.reveal != none {
      block(width: 100%, breakable: false, above: 16pt, {
        block(below: 8pt, label(sheet.words.reveal))
        block(question.reveal.caption)
        picture(question.reveal, 88mm)
      })
    }
  } else {
    let tick = box(width: 11pt, height: 11pt, radius: 2pt, baseline: 1.5pt, stroke: 0.8pt + colour("muted"))
    block(above: 7mm, question.choices.map(choice => box[#tick #h(3pt) #text(12pt, choice)]).join(h(10mm)))
    block(above: 7mm, below: 0pt, label(sheet.words.answer))
    grid(columns: 1fr, rows: (10mm,) * 7, stroke: (bottom: hairline), ..([],) * 7)
  }
}
