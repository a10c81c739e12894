program = prefix / get_option('bindir') / meson.project_name()
names = {
  # Elsewhere the service's folder may be new, and dbus-broker would miss it until the next login.
  'ACTIVATABLE': prefix == '/usr' ? 'true' : 'false',
  'APP_ID': application_id,
  'PROGRAM': program.contains(' ') ? '"@0@"'.format(program) : program,
  'VERSION': meson.project_version(),
}

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'app.desktop.in', output: 'app.desktop', configuration: names),
  output: application_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(input: 'app.metainfo.xml.in', output: 'app.metainfo.xml', configuration: names),
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: configure_file(input: 'app.mime.xml.in', output: 'app.mime.xml', configuration: names),
  output: application_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

configure_file(
  input: 'app.service.in',
  output: application_id + '.service',
  configuration: names,
  install_dir: datadir / 'dbus-1' / 'services',
)

icons = datadir / 'icons' / 'hicolor'
install_data('icons/app.svg', rename: application_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data(
  'icons/app-symbolic.svg',
  rename: application_id + '-symbolic.svg',
  install_dir: icons / 'symbolic' / 'apps',
)
install_data(application_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
install_man('spillway.6')

# Without a validator its test fails, but the game still builds.
env = find_program('env')
test('desktop-file', env, args: ['desktop-file-validate', desktop_file])
test('metainfo', env, args: ['appstreamcli', 'validate', '--no-net', metainfo])
