// PyScript also readies MicroPython, with every plugin that its own configuration leaves on. The
// site does not carry them, so MicroPython is given the list in pyscript.toml.

export function switchOffMicroPythonPlugins() {
  const { plugins } = JSON.parse(document.querySelector("script[type=py]").getAttribute("config"));
  const config = document.createElement("mpy-config");
  config.textContent = JSON.stringify({ plugins });
  document.head.append(config);
}
