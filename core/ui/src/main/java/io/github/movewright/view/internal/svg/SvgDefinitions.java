package io.github.movewright.view.internal.svg;

import java.util.HashMap;
import java.util.Map;

/** What one document writes once and refers to often: tiles, parts, images and clips. */
final class SvgDefinitions {
  private final Map<String, String> ids = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  /** Returns the id of the element with this name and content, and defines it if it is new. */
  String idOf(String element, String content) {
    String known = ids.get(element + content);
    if (known != null) {
      return known;
    }
    String id = "t" + ids.size();
    ids.put(element + content, id);
    text.append("<" + element + " id=\"" + id + "\">" + content + "</" + element + ">\n");
    return id;
  }

  @Override
  public String toString() {
    return "<defs>\n" + text + "</defs>\n";
  }
}
