package io.github.movewright.web.internal.teavm;

import java.util.List;

/**
 * What the compiler makes of a program.
 *
 * @param module the WebAssembly module
 * @param scripts a JavaScript array of the functions that the module calls
 * @param resources the names of the resources inside the module
 */
@SuppressWarnings("ArrayRecordComponent") // it is only handed on, never compared
public record CompiledProgram(byte[] module, String scripts, List<String> resources) {}
