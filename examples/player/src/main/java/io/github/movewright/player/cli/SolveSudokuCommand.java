package io.github.movewright.player.cli;

import picocli.CommandLine.Command;

@Command(name = "sudoku")
final class SolveSudokuCommand {}
