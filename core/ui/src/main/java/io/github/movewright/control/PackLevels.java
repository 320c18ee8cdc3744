package io.github.movewright.control;

import io.github.movewright.design.LevelPack;
import io.github.movewright.game.Settings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a {@linkplain Playable#pack pack} states about its levels. Any other game has none.
 *
 * @param names each level's name, or an empty text
 * @param pars each level's par, unless it must be searched for
 * @param pictures the levels as pictures, if they were given so
 * @param isGenerated whether the generator chose them, so that an earlier release had others
 */
public record PackLevels(
    List<String> names,
    List<OptionalLong> pars,
    Optional<LevelPack<?>> pictures,
    boolean isGenerated) {
  static final PackLevels NONE = new PackLevels(List.of(), List.of(), Optional.empty(), false);

  /** Copies the lists, which must be equally long. */
  public PackLevels {
    names = List.copyOf(names);
    pars = List.copyOf(pars);
    if (names.size() != pars.size()) {
      throw new IllegalArgumentException(
          "expected one for each level, but got "
              + names.size()
              + " names and "
              + pars.size()
              + " pars");
    }
  }

  static PackLevels of(LevelPack<?> pack) {
    return new PackLevels(
        pack.levels().stream().map(LevelPack.Entry::name).toList(),
        pack.levels().stream().map(LevelPack.Entry::par).toList(),
        Optional.of(pack),
        pack.isGenerated());
  }

  PackLevels withNames(List<String> others) {
    return new PackLevels(others, pars, pictures, isGenerated);
  }

  PackLevels withPars(List<? extends Number> others) {
    List<OptionalLong> all = others.stream().map(par -> OptionalLong.of(par.longValue())).toList();
    return new PackLevels(names, all, pictures, isGenerated);
  }

  int indexIn(Settings settings) {
    return settings.integer("level", 1, names.size()) - 1;
  }
}
