from bfcl_synth.cli import main

main()
