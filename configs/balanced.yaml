# Leaves a trained model no shortcut: the system prompt, the order and number of tools, and the sentence that adds a
# tool all vary, and most turns can simply be done. Choose the teacher with --teacher.
tasks: 2000
variants: {base: 5, miss_func: 2, miss_param: 2, long_context: 1}
teachers: [reference]
writer:
  presentation:
    shuffle_tools: true
    hide_tools_share: 0.6
    system_prompt_share: 0.6
    system_prompts:
      - You are a helpful assistant.
      - You are an assistant with access to tools. Use them to carry out what the user asks.
      - Help the user with the tools provided. If something you need is missing, say so instead of guessing.
      - You act on the user's accounts and devices. Make only the changes that they ask for.
      - You are a careful personal assistant. Report what the tools return, and keep your replies short.
      - Answer in plain language. Look things up when you can, and ask when you cannot.
      - You work for a small business, handling its day-to-day requests through the connected systems.
      - Be accurate and friendly. Never make up an identifier, an amount or a date.
      - You are an agent that completes tasks by calling functions, then tells the user what happened.
      - The user is busy. Do what is requested without asking for confirmation, unless a detail is missing.
    tools_added_messages:
      - I've given you some more tools. Can you do it now?
      - Try again, there should be a tool for that now.
      - Your tool list has just been updated. Please go ahead with my last request.
      - ok, enabled a few more things on your side. give it another go
      - That was my mistake, I hadn't switched everything on. How about now?
      - Additional tools are now available to you. Kindly proceed.
      - Fixed your access. Retry.
      - Have another look at what you can use, and finish that for me if you can.
