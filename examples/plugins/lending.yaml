lines:
  opening:
    anyone: ["I [look after|run] the equipment store at {org}.", "People need kit for the {event}."]
  lend:
    anyone: ["[Lend|Sign out] the {item}<borrower? to {borrower}> for {days:#day}[, please|]."]
    reply: ["I have lent the {item} to {borrower} for {days:#day}."]
    gaps:
      borrower:
        names: [who, borrower, name]
        question: ["Who is borrowing the {item}?"]
        answer: ["It's for {borrower}.", "{borrower} is."]
  take_back:
    anyone: ["{borrower} [brought|handed] the {item} back[ early|]. [Check it in|Record the return]."]
    reply: ["The {item} is recorded as returned."]
