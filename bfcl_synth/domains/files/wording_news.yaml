news:
  charges:
    message:
      - "The biggest {vendor} charge in our ledger is ${value}. Does that [look|sound] right?"
      - "[FYI|Heads up], {vendor} billed us as much as ${value} on one order."
      - "Can you find the receipt for the ${value} we spent with {vendor}?"
    note: ["Largest {vendor} charge: ${value}", "Query the ${value} line with {vendor}", "{vendor} peaked at ${value} on one order"]
    ticket:
      - {title: "Review {vendor} charges", description: "The largest is ${value} and needs a second look."}
      - {title: "Receipt needed from {vendor}", description: "Please request a receipt for the ${value} charge."}
      - {title: "Reimbursement for {vendor} order", description: "I paid ${value} out of my own pocket."}
  invoice:
    message:
      - "The {vendor} invoice for {item} is under order {value}."
      - "Did you [raise|sign off on] order {value} with {vendor}?"
      - "Please check that everything on order {value} from {vendor} arrived."
    note: ["{vendor} invoice checked, order {value}", "Order {value} covers {item}", "Match order {value} to the {vendor} statement"]
    ticket:
      - {title: "Verify {vendor} invoice", description: "Please match order {value} to a delivery."}
      - {title: "Missing delivery slip", description: "Nothing on file shows that order {value} arrived."}
      - {title: "Approval record needed", description: "Who approved order {value} with {vendor}?"}
  overdue:
    message:
      - "We still owe {vendor} for order {value}. Can you pay it [today|this week]?"
      - "Heads up, our payment to {vendor} for order {value} is late."
      - "Found the late bill: {vendor}, order {value}."
    note: ["Overdue: {vendor}, order {value}", "Pay order {value} before the {event}", "Call {vendor} about late order {value}"]
    ticket:
      - {title: "Overdue {vendor} invoice", description: "Order {value} has not been paid."}
      - {title: "Release late payment", description: "{vendor} is waiting on order {value}."}
      - {title: "Missed supplier bill", description: "Please settle order {value} for {item}."}
  paid:
    message:
      - "{vendor} has been paid for order {value}."
      - "Order {value} is settled, so please don't pay it again."
      - "You can cross order {value} off the list, it's paid."
    note: ["Paid {vendor}, order {value}", "Order {value} settled", "Expect a receipt from {vendor} for order {value}"]
  quote:
    message:
      - "The best quote for {item} is ${value}. OK to order?"
      - "We can get {item} for ${value}, so I'm going with that."
      - "Please set aside ${value} for {item}."
    note: ["Accepted quote for {item}: ${value}", "Budget ${value} for {item}", "Lowest bid on {item} was ${value}"]
    post:
      - "Supplier picked for our {item}. Things are moving at {org}!"
      - "Quotes compared and {item} sorted ahead of the {event}."
      - "One more job done: we know where our {item} will come from."
    ticket:
      - {title: "Purchase request for {item}", description: "Please approve the lower quote of ${value}."}
      - {title: "Raise an order for {item}", description: "The chosen quote comes to ${value}."}
      - {title: "Funds for a supplier order", description: "We need ${value} for {item}."}
  reading:
    message:
      - "The latest {measure} reading is {value}{unit}."
      - "Log shows {value}{unit} for {measure}. Is that what you expected?"
      - "[FYI|For your report], {measure} last came in at {value}{unit}."
    note: ["Latest {measure}: {value}{unit}", "{measure:cap} stood at {value}{unit} when last checked", "Compare the next {measure} entry with {value}{unit}"]
    post:
      - "Behind the scenes at {org}: our latest {measure} reading is {value}{unit}."
      - "We log everything. Most recent {measure}: {value}{unit}."
      - "Number of the day from our {trade}: {measure} came in at {value}{unit}."
  spike:
    message:
      - "{measure:cap} hit {value}{unit}, above our limit of {limit}{unit}. Can you take a look?"
      - "Heads up, the log shows {measure} as high as {value}{unit}."
      - "Any idea why {measure} reached {value}{unit}?"
    ticket:
      - {title: "{measure:cap} over the limit", description: "The log shows {value}{unit} against a limit of {limit}{unit}."}
      - {title: "Investigate high {measure}", description: "A recent reading reached {value}{unit}."}
      - {title: "Check the {measure} log", description: "Please confirm that {value}{unit} is not a recording error."}
  revised:
    message:
      - "The newer {kind} puts the {detail} at {sign}{value}. Was that you?"
      - "Please confirm {sign}{value} as the {detail} before the {kind} goes out."
      - "Only the {detail} changed in the {kind}. It now says {sign}{value}."
    note: ["Revised {detail}: {sign}{value}", "Confirm {detail} of {sign}{value} in the {kind}", "{kind:cap} edit changed the {detail} to {sign}{value}"]
    ticket:
      - {title: "Sign-off for revised {kind}", description: "The {detail} is now {sign}{value} and needs approval."}
      - {title: "Two versions of the {kind}", description: "Please confirm whether the {detail} is {sign}{value}."}
      - {title: "Unexplained change of {detail}", description: "Someone edited the {kind} to say {sign}{value}."}
  settled:
    message:
      - "The {kind} is final. Use {file} from now on."
      - "{file} is ready for you to [proofread|send out]."
      - "No more edits to the {kind}, please. It's saved as {file}."
    note: ["{kind:cap} signed off as {file}", "Send {file} before the {event}", "No further edits to {file}"]
    post:
      - "Our {kind} for the {event} is finished. Watch this space!"
      - "Final draft done at {org}. More on the {project} soon."
      - "After much debate, the {kind} is ready to go."
  duplicate:
    message: ["I deleted the spare copy of {file}. It was identical.", "There is only one {file} now.", "Please edit {file} itself from now on, the duplicate is gone."]
  conflict:
    message: ["There are two different versions of {file}. Which is right?", "Did you edit a copy of {file}?", "The spare {file} has a different notice period, can you check?"]
    ticket:
      - {title: "Conflicting copies of {file}", description: "The two versions give different notice periods."}
      - {title: "Sync conflict on the drive", description: "A second version of {file} differs from the original."}
      - {title: "Reconcile {file}", description: "Someone needs to decide which copy is correct."}
  counted:
    message: ["{file} runs to {value} {unit}s.", "The {unit} count for {file} is {value}, in case you need it.", "Is {value} {unit}s OK for {file}?"]
    note: ["{file}: {value} {unit}s", "{unit:cap} count of {file} is {value}", "Counted {value} {unit}s in {file}"]
  roster:
    message: ["[We will|We'll|Let's] [call|read out] names alphabetically at the {event}.", "Is anyone missing from [the|our] [list|sign-up list] for the {event}?", "[Could|Can] you [make|print] the {event} name tags [this week|by Friday|tomorrow]?"]
    note: ["Roll call starts with {value}", "First to check in: {value}", "Top badge on the pile is {value}"]
    post:
      - "The list for the {event} is in order. Can't wait to see you all!"
      - "Name tags are next. {org} is nearly ready for the {event}."
      - "Thanks to everyone who signed up for the {event}."
  assigned:
    # A message may go to that very person or to anyone else, so it neither names them nor chases the job.
    message: ["Keeping everyone posted: we still need to {chore}.", "Just so the whole team knows, the plan is still to {chore}.", "Does it clash with anything of yours if we {chore} this week?"]
    note: ["Remind {value} to {chore}", "{value} will {chore}", "Check on Friday that {value} managed to {chore}"]
  tidied:
    message: ["The file cleanup item in {file} is done.", "I [took care of|finished] the [housekeeping|file cleanup] job on our list.", "You can skip the filing task in {file}, it's finished."]
  purged:
    message: ["I cleared the {suffix} files out of {folder}.", "No more {suffix} clutter in {folder}.", "If you miss a {suffix} file from {folder}, that was me."]
    ticket:
      - {title: "Stray {suffix} files", description: "They keep appearing in {folder}. Please find the cause."}
      - {title: "Junk building up in {folder}", description: "I had to delete {suffix} files by hand."}
      - {title: "Automate cleanup of {folder}", description: "Could {suffix} files be removed every week?"}
  filed:
    message: ["The {kind} files are in {folder} now.", "Look in {folder} for the {kind} files you wanted.", "I gathered the {kind} files under {folder}."]
    note: ["The {kind} files are in {folder}", "Go through {folder} before the {event}", "New {kind} files belong in {folder}"]
    post:
      - "Filing day at {org}. Our paperwork has never looked better."
      - "The glamorous side of running {trade:a}: sorting files."
      - "Folders tidy, mind clear, ready for the {event}."
  number:
    message: ["Our {what} is {value}.", "Found the {what} you asked about: {value}.", "For the {event} form, our {what} is {value}."]
    note: ["{what:cap}: {value}", "{what:cap} for the {event} form: {value}", "Our {what} is {value}"]
  size:
    message: ["The {folder} folder comes to {value} bytes.", "Can your inbox take {value} bytes of files?", "Allow {value} bytes for the {folder} backup."]
    note: ["Size of {folder}: {value} bytes", "Measured {value} bytes in {folder}", "Backup estimate: {value} bytes"]
    ticket:
      - {title: "Back up the {folder} folder", description: "It holds {value} bytes and has no offsite copy."}
      - {title: "Archive request", description: "Please archive {value} bytes of {project} files."}
      - {title: "Storage for the {project}", description: "The {folder} folder uses {value} bytes and will grow."}
  path:
    message: ["You'll find {file} in {value} on the drive.", "Look under {value} for {file}.", "{value} is where I keep {file}."]
    note: ["{file} lives in {value}", "Location of {file}: {value}", "Look in {value} for {file}"]
    ticket:
      - {title: "Folder access for {mate}", description: "Please grant read access to {value} this week."}
      - {title: "Add a folder to the backup", description: "{value} should be backed up nightly."}
      - {title: "Share link needed", description: "Please create a link to {value} for the {project}."}
  copied:
    message: ["I backed up {file}, see {copy}.", "There's a spare of {file} now, under {copy}.", "Go ahead and edit {file}, I kept a copy."]
