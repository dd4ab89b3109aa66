lines:
  opening:
    terse: ["{project:cap} catch-up."]
    chatty: ["I've been away from {org} for a few days and I'm [catching up with|chasing] people about the {project}."]
    formal: ["I am coordinating the {project} for {org}."]
    hurried: ["Between meetings and the {event} is nearly here."]

  signed_out:
    anyone:
      - "I'm signed out of chat, [by the way|though], so log me in as {name} first."
    reply: ["You're signed in as {name}."]

  ask_a_favour:
    terse:
      - "Message {to}<text?: {text:q}| for me>."
    chatty:
      - "[Could|Would] you [drop|send] {to} a [quick |]line<text? saying {text:q}| for me>? It keeps slipping my mind."
    formal:
      - "Please send {to} <text?the following: {text:q}|a message on my behalf>."
    hurried:
      - "ping {to} <text?with {text:q}|for me> before I forget"
    reply:
      - "[Sent|Your message went] to {to}: {text:q}."
    gaps:
      text:
        names: [say, message, text, tell, wording, content, write]
        question: ["What should the message to {to} say?"]
        answer: ["{text:q}", "[Say|Make it|Just put] {text:q}."]

  pass_on:
    anyone:
      - "[Let|I should let] {to} know. Send {words}."
    then:
      - "[Then|After that,|Once that's done,] message {to} {words}."
    reply:
      - "I sent {to} {text:q}."

  unsend:
    anyone:
      - "[On second thought|Actually], [delete|unsend|take back] <fresh?that message|what I sent {to}>."
    reply:
      - "Your last message to {to} is deleted."

  count_messages:
    anyone:
      - "According to my chat stats, how many different contacts do I have messages with?"
    reply:
      - "Your stats show {people:#contact}."
