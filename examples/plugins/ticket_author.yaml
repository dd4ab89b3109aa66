lines:
  who_opened:
    anyone: ["[Who|Which account] [opened|filed] ticket {id}?"]
    reply: ["Ticket {id} was opened by {author}."]
