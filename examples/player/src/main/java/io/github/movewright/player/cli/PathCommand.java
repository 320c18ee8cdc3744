package io.github.movewright.player.cli;

import picocli.CommandLine.Command;

@Command(name = "path")
final class PathCommand {}
