package io.github.movewright.player.cli;

import picocli.CommandLine.Command;

@Command(name = "solve", subcommands = SolveSudokuCommand.class)
final class SolveCommand {}
