package io.github.movewright.view.internal;

import static java.util.Objects.requireNonNull;

import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.internal.picture.PanelPicture;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets the library's front ends read what users have no need of, without it becoming API. Each
 * class installs its getter as it is initialised, and so before there is an instance to ask about.
 */
public final class ViewAccess {
  private static @Nullable Function<Panel, List<PanelPicture>> pictures;
  private static @Nullable Function<Scene<?>, Map<String, Integer>> choices;
  private static @Nullable Function<Presentation<?, ?>, Map<Key, String>> helpByKey;

  private ViewAccess() {}

  /** Takes the getter from {@link Panel}. */
  public static void installPictures(Function<Panel, List<PanelPicture>> getter) {
    pictures = getter;
  }

  /** Takes the getter from {@link Scene}. */
  public static void installChoices(Function<Scene<?>, Map<String, Integer>> getter) {
    choices = getter;
  }

  /** Takes the getter from {@link Presentation}. */
  public static void installHelpByKey(Function<Presentation<?, ?>, Map<Key, String>> getter) {
    helpByKey = getter;
  }

  /** Returns the layouts of a panel's picture, of which a plain grid has none. */
  public static List<PanelPicture> pictures(Panel panel) {
    return requireNonNull(pictures).apply(panel);
  }

  /** Returns whether a panel is drawn as a picture, wherever pictures can be shown. */
  public static boolean hasPicture(Panel panel) {
    return !pictures(panel).isEmpty();
  }

  /** Returns all that the player has chosen in a scene, by name. */
  public static Map<String, Integer> choices(Scene<?> scene) {
    return requireNonNull(choices).apply(scene);
  }

  /** Returns what each key does, in the order of the help. */
  public static Map<Key, String> helpByKey(Presentation<?, ?> presentation) {
    return requireNonNull(helpByKey).apply(presentation);
  }
}
