from labirynt.cli import main

main()
