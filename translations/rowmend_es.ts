<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>rowmend::AlertsDialog</name>
    <message>
        <source>Alert settings</source>
        <translation>Ajustes de alertas</translation>
    </message>
    <message>
        <source>Show a &amp;notification on this desktop</source>
        <translation>Mostrar una &amp;notificación en este escritorio</translation>
    </message>
    <message>
        <source>Addresses, with commas between</source>
        <translation>Direcciones, separadas por comas</translation>
    </message>
    <message>
        <source>&amp;Mail server</source>
        <translation>&amp;Servidor de correo</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;De</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Usuario</translation>
    </message>
    <message>
        <source>If the server asks for one</source>
        <translation>Si el servidor lo pide</translation>
    </message>
    <message>
        <source>&amp;Certificate file</source>
        <translation>&amp;Archivo de certificado</translation>
    </message>
    <message>
        <source>Only where the system does not trust the server</source>
        <translation>Solo si el sistema no confía en el servidor</translation>
    </message>
    <message>
        <source>Send &amp;a test</source>
        <translation>&amp;Enviar prueba</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Where alerts go</source>
        <translation>Adónde van las alertas</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Fill in at least one way first.</source>
        <translation>Rellene antes al menos una vía.</translation>
    </message>
    <message>
        <source>E-mail &amp;to</source>
        <translation>Correo &amp;para</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>C&amp;ontraseña</translation>
    </message>
    <message>
        <source>&amp;Or password from</source>
        <translation>O contraseña d&amp;e</translation>
    </message>
    <message>
        <source>An environment variable, such as MAIL_PASSWORD</source>
        <translation>Una variable de entorno, como MAIL_PASSWORD</translation>
    </message>
    <message>
        <source>&amp;Webhook address from</source>
        <translation>Dirección del &amp;webhook de</translation>
    </message>
    <message>
        <source>An environment variable, such as SLACK_WEBHOOK</source>
        <translation>Una variable de entorno, como SLACK_WEBHOOK</translation>
    </message>
    <message>
        <source>E-mail through &amp;Snowflake</source>
        <translation>Correo mediante Snow&amp;flake</translation>
    </message>
    <message>
        <source>The destination that is to send it</source>
        <translation>El destino que debe enviarlo</translation>
    </message>
    <message>
        <source>Snowflake e-mail &amp;integration</source>
        <translation>&amp;Integración de correo de Snowflake</translation>
    </message>
    <message>
        <source>As your Snowflake administrator named it</source>
        <translation>Con el nombre que le dio su administrador de Snowflake</translation>
    </message>
    <message>
        <source>Each alert goes once in every way that you fill in. Passwords and webhook addresses are never written to a file.</source>
        <translation>Cada alerta se envía una vez por cada vía que rellene. Las contraseñas y las direcciones de webhook nunca se escriben en un archivo.</translation>
    </message>
    <message>
        <source>In the system keychain. Type here to change it.</source>
        <translation>En el llavero. Escriba aquí para cambiarla.</translation>
    </message>
    <message>
        <source>It will be kept in the system keychain</source>
        <translation>Se guardará en el llavero del sistema</translation>
    </message>
</context>
<context>
    <name>rowmend::AlignedView</name>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Líneas %1 a %2</translation>
    </message>
    <message>
        <source>%1 · column %2, %3</source>
        <translation>%1 · columna %2, %3</translation>
    </message>
    <message>
        <source>Raw lines beside the healed table</source>
        <translation>Líneas originales junto a la tabla reparada</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Raw line: %1</source>
        <translation>Línea original: %1</translation>
    </message>
</context>
<context>
    <name>rowmend::AnswerPreviews</name>
    <message>
        <source>Reading the file with this answer…</source>
        <translation>Leyendo el archivo con esta respuesta…</translation>
    </message>
    <message>
        <source>This answer has no preview: %1</source>
        <translation>Esta respuesta no tiene vista previa: %1</translation>
    </message>
</context>
<context>
    <name>rowmend::AuditFilters</name>
    <message>
        <source>Range of days</source>
        <translation>Intervalo de días</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Último día</numerusform>
            <numerusform>Últimos %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Todo el historial</translation>
    </message>
    <message>
        <source>Custom range</source>
        <translation>Otro intervalo</translation>
    </message>
    <message>
        <source>All feeds</source>
        <translation>Todas las fuentes</translation>
    </message>
    <message>
        <source>All destinations</source>
        <translation>Todos los destinos</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A filter and its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>El mes pasado</translation>
    </message>
</context>
<context>
    <name>rowmend::AuditOverview</name>
    <message>
        <source>More damage than usual</source>
        <translation>Más daños de lo habitual</translation>
    </message>
    <message>
        <source>Counts do not add up</source>
        <translation>Los recuentos no cuadran</translation>
    </message>
    <message>
        <source>raw lines</source>
        <translation>líneas originales</translation>
    </message>
    <message>
        <source>records out</source>
        <translation>registros de salida</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>retenidos</translation>
    </message>
    <message>
        <source>Only of the files that were delivered</source>
        <translation>Solo de los archivos que se entregaron</translation>
    </message>
    <message>
        <source>Files whose latest run did not deliver, or held records back</source>
        <translation>Archivos cuya última ejecución no hizo la entrega o retuvo registros</translation>
    </message>
    <message>
        <source>Show only these</source>
        <translation>Mostrar solo estas</translation>
    </message>
    <message>
        <source>Open that run</source>
        <translation>Abrir esa ejecución</translation>
    </message>
    <message>
        <source>Drag or scroll to zoom</source>
        <translation>Zoom: arrastre o use la rueda</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Quitar zoom</translation>
    </message>
    <message>
        <source>Raw versus healed, by file</source>
        <translation>Original y reparado, por archivo</translation>
    </message>
    <message>
        <source>Damage rate of each file</source>
        <translation>Tasa de daños de cada archivo</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Por archivo</translation>
    </message>
    <message>
        <source>Damage rate</source>
        <translation>Tasa de daños</translation>
    </message>
    <message>
        <source>Damage by column</source>
        <translation>Daños por columna</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>Por columna</translation>
    </message>
    <message>
        <source>Click a bar to filter; double-click a run for its decisions</source>
        <translation>Clic en una barra para filtrar; doble clic en una ejecución para ver sus decisiones</translation>
    </message>
    <message>
        <source>Double-click a feed to see only its files</source>
        <translation>Doble clic en una fuente para ver solo sus archivos</translation>
    </message>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>archivo</numerusform>
            <numerusform>archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>healed (%1)</source>
        <translation>reparados (%1)</translation>
    </message>
    <message numerus="yes">
        <source>need(s) attention</source>
        <translation>
            <numerusform>requiere atención</numerusform>
            <numerusform>requieren atención</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The counts of %Ln run(s) do not add up.</source>
        <translation>
            <numerusform>Los recuentos de %Ln ejecución no cuadran.</numerusform>
            <numerusform>Los recuentos de %Ln ejecuciones no cuadran.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Mostrar los %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln ejecución</numerusform>
            <numerusform>%Ln ejecuciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feed(s)</source>
        <translation>
            <numerusform>%Ln fuente</numerusform>
            <numerusform>%Ln fuentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln getting worse</source>
        <translation>
            <numerusform>%1, %Ln empeora</numerusform>
            <numerusform>%1, %Ln empeoran</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::AuditPage</name>
    <message>
        <source>Show all runs</source>
        <translation>Mostrar todas las ejecuciones</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Leyendo las ejecuciones…</translation>
    </message>
    <message>
        <source>The audit cannot be read</source>
        <translation>No se puede leer la auditoría</translation>
    </message>
    <message>
        <source>Nothing has been pushed yet</source>
        <translation>Aún no se ha enviado nada</translation>
    </message>
    <message>
        <source>Every push is recorded here, a failed one too: what came in, what was healed or held back, and who approved it. Open a file under Review, and choose Approve and push.</source>
        <translation>Aquí consta cada envío, incluso los fallidos: qué llegó, qué se reparó o se retuvo y quién lo aprobó. Abra un archivo en Revisión y elija «Aprobar y enviar».</translation>
    </message>
    <message>
        <source>No run matches these filters</source>
        <translation>Ninguna ejecución coincide con estos filtros</translation>
    </message>
    <message numerus="yes">
        <source>The audit holds %Ln run(s).</source>
        <translation>
            <numerusform>La auditoría contiene %Ln ejecución.</numerusform>
            <numerusform>La auditoría contiene %Ln ejecuciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose runs</source>
        <translation>Origen de las ejecuciones</translation>
    </message>
    <message>
        <source>This workspace</source>
        <translation>Este espacio de trabajo</translation>
    </message>
    <message>
        <source>Shared log of %1</source>
        <translation>Auditoría compartida de %1</translation>
    </message>
</context>
<context>
    <name>rowmend::CauseList</name>
    <message>
        <source>%1 to review</source>
        <translation>%1 por revisar</translation>
    </message>
    <message>
        <source>%1 quarantined</source>
        <translation>%1 en cuarentena</translation>
    </message>
    <message>
        <source>%1 healed</source>
        <translation>%1 con reparaciones</translation>
    </message>
    <message>
        <source>Go to these records, one after another</source>
        <translation>Ir a estos registros, uno tras otro</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Load each as its likeliest reading. One Undo takes them all back.</source>
        <translation>Cargar cada uno con su lectura más probable. Basta con deshacer una vez para revertirlos todos.</translation>
    </message>
    <message>
        <source>Keep them out of the load. One Undo takes them all back.</source>
        <translation>Dejarlos fuera de la carga. Basta con deshacer una vez para revertirlos todos.</translation>
    </message>
    <message>
        <source>Take back your decisions on them, and let Rowmend’s stand</source>
        <translation>Revertir sus decisiones sobre ellos y dejar las de Rowmend</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restablecer todos</translation>
    </message>
    <message>
        <source>Accept all %1</source>
        <translation>Aceptar todos (%1)</translation>
    </message>
    <message>
        <source>Quarantine all %1</source>
        <translation>Todos a cuarentena (%1)</translation>
    </message>
</context>
<context>
    <name>rowmend::ChannelsView</name>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Committed offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Parsed</source>
        <translation>Leídas</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>Insertadas</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Last error</source>
        <translation>Último error</translation>
    </message>
    <message>
        <source>Another writer’s channel</source>
        <translation>Canal de otro emisor</translation>
    </message>
    <message>
        <source>Asking Snowflake…</source>
        <translation>Consultando a Snowflake…</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Ya no existe</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>No válido</translation>
    </message>
    <message>
        <source>Rows rejected</source>
        <translation>Filas rechazadas</translation>
    </message>
    <message>
        <source>This workspace has streamed nothing to this table. To see another writer’s channel, type its name above and press Enter.</source>
        <translation>Este espacio de trabajo no ha transmitido nada a esta tabla. Para ver el canal de otro emisor, escriba arriba su nombre y pulse Intro.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to recover</source>
        <translation>
            <numerusform>%Ln por recuperar</numerusform>
            <numerusform>%Ln por recuperar</numerusform>
        </translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <translation>Rea&amp;nudar</translation>
    </message>
    <message>
        <source>Re&amp;open…</source>
        <translation>Rea&amp;brir…</translation>
    </message>
    <message>
        <source>Sending the rest…</source>
        <translation>Enviando el resto…</translation>
    </message>
    <message>
        <source>Reopen channel</source>
        <translation>Reabrir canal</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>&amp;Reabrir</translation>
    </message>
    <message>
        <source>Snowflake’s status: %1.</source>
        <translation>Estado según Snowflake: %1.</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnChart</name>
    <message numerus="yes">
        <source>%1: %Ln record(s)</source>
        <extracomment>%1 is a value or a range of values.</extracomment>
        <translation>
            <numerusform>%1: %Ln registro</numerusform>
            <numerusform>%1: %Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>tallest: %1</source>
        <translation>máximo: %1</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnMessages</name>
    <message>
        <source>Integer</source>
        <translation>Entero</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Decimal</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Flotante</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>Booleano</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>%1, required</source>
        <extracomment>%1 is a type, such as &quot;Date&quot;.</extracomment>
        <translation>%1, valor obligatorio</translation>
    </message>
    <message>
        <source>Text (codes)</source>
        <translation>Texto (códigos)</translation>
    </message>
    <message>
        <source>It has no values.</source>
        <translation>No tiene valores.</translation>
    </message>
    <message numerus="yes">
        <source>All but %Ln value(s) fit the type %1.</source>
        <translation>
            <numerusform>Todos los valores, salvo %Ln, se ajustan al tipo %1.</numerusform>
            <numerusform>Todos los valores, salvo %Ln, se ajustan al tipo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every value fits the type %1.</source>
        <translation>Todos los valores se ajustan al tipo %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>By value</source>
        <translation>Por valor</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Por magnitud</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Por fecha</translation>
    </message>
    <message>
        <source>By length in characters</source>
        <translation>Por longitud en caracteres</translation>
    </message>
    <message>
        <source>%1 to below %2</source>
        <translation>%1 a menos de %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Text: as numbers, these codes could lose digits.</source>
        <translation>Texto: como números, estos códigos podrían perder dígitos.</translation>
    </message>
    <message>
        <source>Text.</source>
        <translation>Texto.</translation>
    </message>
    <message>
        <source>Its values can be read in two ways.</source>
        <translation>Sus valores se pueden leer de dos maneras.</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnModel</name>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacíos</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Loads as</source>
        <translation>Se carga como</translation>
    </message>
    <message>
        <source>Before the push</source>
        <translation>Antes del envío</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluida</translation>
    </message>
    <message>
        <source>Name is taken</source>
        <translation>Nombre en uso</translation>
    </message>
    <message>
        <source>Not in the table</source>
        <translation>No está en la tabla</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>Rechazados: %1</translation>
    </message>
    <message>
        <source>Not in the recipe</source>
        <translation>No está en la receta</translation>
    </message>
    <message>
        <source>All fit</source>
        <translation>Todo válido</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Validando…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Sum or range</source>
        <translation>Suma o rango</translation>
    </message>
    <message>
        <source>checked as %1</source>
        <extracomment>%1 is a type, such as &quot;Date&quot;.</extracomment>
        <translation>se valida como %1</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>Requiere respuesta</translation>
    </message>
    <message>
        <source>Will be added</source>
        <translation>Se añadirá</translation>
    </message>
    <message>
        <source>Will be widened</source>
        <translation>Se ampliará</translation>
    </message>
    <message>
        <source>Similar spellings</source>
        <translation>Grafías parecidas</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnNotices</name>
    <message>
        <source>Add the new columns</source>
        <translation>Añadir columnas nuevas</translation>
    </message>
    <message>
        <source>%1 Which is right?</source>
        <translation>%1 ¿Qué es lo correcto?</translation>
    </message>
    <message>
        <source>The file’s columns differ from those of table %1 (%2). A push will ask before it leaves them empty.</source>
        <translation>Las columnas del archivo difieren de las de la tabla %1 (%2). Al enviar, se le preguntará antes de dejarlas vacías.</translation>
    </message>
    <message>
        <source>The file’s columns differ from those of table %1 (%2). Add the new ones to the table, map them, or leave them out.</source>
        <translation>Las columnas del archivo difieren de las de la tabla %1 (%2). Añada las nuevas a la tabla, asígnelas o exclúyalas.</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnsPage</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Reading the columns</source>
        <translation>Leyendo las columnas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>No hay ningún archivo abierto</translation>
    </message>
    <message>
        <source>Open a file to see what its columns hold, and what a table would reject.</source>
        <translation>Abra un archivo para ver qué contienen sus columnas y qué rechazaría una tabla.</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>No se puede leer %1</translation>
    </message>
    <message>
        <source>Its columns are shown as soon as it is inspected.</source>
        <translation>Sus columnas se mostrarán en cuanto termine la inspección.</translation>
    </message>
    <message>
        <source>Its inspection was cancelled. Reload it to see its columns.</source>
        <translation>Se canceló su inspección. Vuelva a leerlo para ver sus columnas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln columna</numerusform>
            <numerusform>%Ln columnas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) would be rejected</source>
        <translation>
            <numerusform>Se rechazaría %Ln registro</numerusform>
            <numerusform>Se rechazarían %Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Tabla nueva</translation>
    </message>
    <message>
        <source>Existing table</source>
        <translation>Tabla existente</translation>
    </message>
    <message>
        <source>Staged to %1</source>
        <translation>Se sube al stage %1</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>Buscar columna</translation>
    </message>
    <message>
        <source>Load all as te&amp;xt</source>
        <translation>Cargar todo como te&amp;xto</translation>
    </message>
    <message>
        <source>Use the pr&amp;oposed types</source>
        <translation>U&amp;sar tipos propuestos</translation>
    </message>
    <message>
        <source>Convert dates, numbers and yes or no, so that the table can sum and sort them</source>
        <translation>Convertir fechas, números y sí/no, para que la tabla pueda sumarlos y ordenarlos</translation>
    </message>
    <message>
        <source>Stop converting values, except for columns that have a type in the table</source>
        <translation>Dejar de convertir los valores, salvo en las columnas que tienen un tipo en la tabla</translation>
    </message>
</context>
<context>
    <name>rowmend::ComparedModel</name>
    <message>
        <source>Raw</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Reparado</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>sin columna</translation>
    </message>
    <message>
        <source>no field of its own</source>
        <translation>sin campo propio</translation>
    </message>
</context>
<context>
    <name>rowmend::ConnectionField</name>
    <message>
        <source>ODBC connection string</source>
        <translation>Cadena de conexión ODBC</translation>
    </message>
    <message>
        <source>None: only stage the files</source>
        <translation>Ninguno: solo subir al stage</translation>
    </message>
    <message>
        <source>As in the connection string</source>
        <translation>Según la cadena de conexión</translation>
    </message>
    <message>
        <source>Key pair</source>
        <translation>Par de claves</translation>
    </message>
    <message>
        <source>Access token</source>
        <translation>Token de acceso</translation>
    </message>
    <message>
        <source>Browser (single sign-on)</source>
        <translation>Navegador (inicio de sesión único)</translation>
    </message>
    <message>
        <source>Pick a driver or a data source above, or type KEY=value;KEY=value.</source>
        <translation>Elija arriba un controlador o un origen de datos, o escriba CLAVE=valor;CLAVE=valor.</translation>
    </message>
    <message>
        <source>&amp;Warehouse</source>
        <translation>&amp;Almacén</translation>
    </message>
    <message>
        <source>&amp;Login</source>
        <translation>Autent&amp;icación</translation>
    </message>
    <message>
        <source>&amp;Connection</source>
        <translation>&amp;Conexión</translation>
    </message>
    <message>
        <source>Driver: %1</source>
        <translation>Controlador: %1</translation>
    </message>
    <message>
        <source>Data source: %1</source>
        <translation>Origen de datos: %1</translation>
    </message>
    <message>
        <source>Password with a second factor</source>
        <translation>Contraseña con segundo factor</translation>
    </message>
    <message>
        <source>Password alone (trial accounts)</source>
        <translation>Solo contraseña (cuentas de prueba)</translation>
    </message>
</context>
<context>
    <name>rowmend::Copying</name>
    <message>
        <source>Nothing copied: the limit is %1 rows and %2 MiB. Select less, or save the healed file.</source>
        <translation>No se copió nada: el límite es de %1 filas y %2 MiB. Seleccione menos o guarde el archivo reparado.</translation>
    </message>
    <message>
        <source>Nothing copied: no record comes of these lines. Copy the raw lines instead.</source>
        <translation>No se copió nada: de estas líneas no sale ningún registro. Copie las líneas originales.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro copiado</numerusform>
            <numerusform>%Ln registros copiados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln raw line(s)</source>
        <translation>
            <numerusform>%Ln línea original copiada</numerusform>
            <numerusform>%Ln líneas originales copiadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s)</source>
        <translation>
            <numerusform>%Ln celda copiada</numerusform>
            <numerusform>%Ln celdas copiadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with an apostrophe before what would paste as a formula</source>
        <translation>%1, con un apóstrofo delante de lo que se pegaría como fórmula</translation>
    </message>
</context>
<context>
    <name>rowmend::CostDialog</name>
    <message>
        <source>Snowpipe or COPY</source>
        <translation>Snowpipe o COPY</translation>
    </message>
    <message>
        <source>&amp;GB a day, uncompressed</source>
        <translation>&amp;GB al día, sin comprimir</translation>
    </message>
    <message>
        <source>COPY &amp;runs a day</source>
        <translation>&amp;Ejecuciones de COPY al día</translation>
    </message>
    <message>
        <source>&amp;Seconds a run</source>
        <translation>&amp;Segundos por ejecución</translation>
    </message>
    <message>
        <source>Seconds to &amp;auto-suspend</source>
        <translation>Segundos hasta la s&amp;uspensión</translation>
    </message>
    <message>
        <source>&amp;Warehouse credits an hour</source>
        <translation>Créditos de &amp;almacén por hora</translation>
    </message>
    <message>
        <source>Snow&amp;pipe credits a GB</source>
        <translation>Créditos de Snow&amp;pipe por GB</translation>
    </message>
    <message>
        <source>The volume is an example: the audit has no delivery in the last 30 days.</source>
        <translation>El volumen es un ejemplo: la auditoría no tiene entregas en los últimos 30 días.</translation>
    </message>
    <message>
        <source>Credits a day</source>
        <translation>Créditos al día</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>What loading costs</source>
        <translation>Cuánto cuesta cargar</translation>
    </message>
    <message>
        <source>The volume is that of the audit’s last 30 days.</source>
        <translation>El volumen es el de los últimos 30 días de la auditoría.</translation>
    </message>
    <message>
        <source>Give a number in each field, none below zero, and a price for Snowpipe.</source>
        <translation>Indique un número en cada campo, ninguno menor que cero, y un precio para Snowpipe.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rowmend::CountsStrip</name>
    <message>
        <source>Header: %1
Clean: %2
Healed: %3
To review: %4
Quarantined: %5
Dropped: %6
Raw lines in all: %7</source>
        <translation>Encabezado: %1
Correctas: %2
Reparadas: %3
Por revisar: %4
En cuarentena: %5
Descartadas: %6
Total de líneas originales: %7</translation>
    </message>
    <message>
        <source>raw lines</source>
        <translation>líneas originales</translation>
    </message>
    <message>
        <source>records out</source>
        <translation>registros de salida</translation>
    </message>
    <message>
        <source>healed</source>
        <translation>reparados</translation>
    </message>
    <message>
        <source>to review</source>
        <translation>por revisar</translation>
    </message>
    <message>
        <source>quarantined</source>
        <translation>en cuarentena</translation>
    </message>
    <message>
        <source>Still inspecting…</source>
        <translation>Inspección en curso…</translation>
    </message>
    <message>
        <source>✓ Every line accounted for</source>
        <translation>✓ Todas las líneas cuadran</translation>
    </message>
    <message>
        <source>The lines do not add up</source>
        <translation>Las líneas no cuadran</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Preview of the file’s start</source>
        <translation>Vista previa del principio</translation>
    </message>
    <message>
        <source>The file is incomplete</source>
        <translation>El archivo está incompleto</translation>
    </message>
    <message>
        <source>✓ Every line accounted for, and the total agrees</source>
        <translation>✓ Todas las líneas y el total cuadran</translation>
    </message>
</context>
<context>
    <name>rowmend::DamagedColumnsChart</name>
    <message>
        <source>No damage was traced to a column</source>
        <translation>Ningún daño se atribuyó a una columna</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln finding(s)</source>
        <translation>
            <numerusform>%1: %Ln hallazgo</numerusform>
            <numerusform>%1: %Ln hallazgos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::DaySpan</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <translation>d MMM yyyy HH:mm</translation>
    </message>
</context>
<context>
    <name>rowmend::DaysChart</name>
    <message>
        <source>No new files</source>
        <translation>Sin archivos nuevos</translation>
    </message>
    <message>
        <source>Files: %1
Raw lines: %2
Records out: %3
Healed: %4 (%5)
Held back: %6</source>
        <translation>Archivos: %1
Líneas originales: %2
Registros de salida: %3
Reparados: %4 (%5)
Retenidos: %6</translation>
    </message>
    <message>
        <source>raw lines</source>
        <translation>líneas originales</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>yyyy</source>
        <translation>yyyy</translation>
    </message>
    <message>
        <source>Raw versus healed</source>
        <translation>Original y reparado</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>limpios</translation>
    </message>
    <message>
        <source>healed</source>
        <translation>reparados</translation>
    </message>
</context>
<context>
    <name>rowmend::Decider</name>
    <message>
        <source>%1, in the column %2</source>
        <translation>%1, en la columna %2</translation>
    </message>
    <message>
        <source>Each of them will load as its likeliest reading. One Undo takes them all back.</source>
        <translation>Cada una se cargará con su lectura más probable. Basta con deshacer una vez para revertirlas todas.</translation>
    </message>
    <message>
        <source>Accept all like this</source>
        <translation>Aceptar similares</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln suggestion(s)?</source>
        <translation>
            <numerusform>¿Aceptar %Ln sugerencia?</numerusform>
            <numerusform>¿Aceptar %Ln sugerencias?</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Aceptar todas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>rowmend::DecisionCard</name>
    <message>
        <source>over 99% likely</source>
        <translation>más del 99&#xa0;% de prob.</translation>
    </message>
    <message>
        <source>under 1% likely</source>
        <translation>menos del 1&#xa0;% de prob.</translation>
    </message>
    <message>
        <source>%L1% likely</source>
        <translation>%L1&#xa0;% de prob.</translation>
    </message>
    <message>
        <source>You can decide once the whole file is inspected</source>
        <translation>Podrá decidir cuando se haya inspeccionado todo el archivo</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Join, split, drop</source>
        <translation>Unir, dividir, descartar</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Todas las líneas</translation>
    </message>
    <message>
        <source>Record view</source>
        <translation>Vista de registro</translation>
    </message>
    <message>
        <source>Accept all %1 like this</source>
        <translation>Aceptar %1 similares</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Line %1 names the columns.</source>
        <translation>La línea %1 da nombre a las columnas.</translation>
    </message>
    <message>
        <source>The record on line %1 loads as it came.</source>
        <translation>El registro de la línea %1 se carga tal como llegó.</translation>
    </message>
    <message>
        <source>Select a line, or go to the next finding.</source>
        <translation>Seleccione una línea o vaya al siguiente hallazgo.</translation>
    </message>
    <message>
        <source>Nothing is wrong with this file: every record loads as it came.</source>
        <translation>Este archivo no tiene problemas: todos los registros se cargan tal como llegaron.</translation>
    </message>
    <message>
        <source>Nothing is wrong so far.</source>
        <translation>Sin problemas por ahora.</translation>
    </message>
    <message>
        <source>Choose the header’s lines…</source>
        <translation>Elegir líneas de encabezado…</translation>
    </message>
    <message>
        <source>Take the names from other lines, or put these back among the records</source>
        <translation>Tomar los nombres de otras líneas o devolver estas a los registros</translation>
    </message>
    <message>
        <source>Nothing to do here, unless you disagree</source>
        <translation>Nada que hacer si está de acuerdo</translation>
    </message>
    <message>
        <source>All %1 of this kind</source>
        <translation>Los %1 de este tipo</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>The value in %1 does not convert. Edit it, or change the column’s type.</source>
        <translation>El valor de %1 no se puede convertir. Edítelo o cambie el tipo de la columna.</translation>
    </message>
    <message>
        <source>Select a row to edit it.</source>
        <translation>Seleccione una fila para editarla.</translation>
    </message>
    <message>
        <source>No line is damaged. The Columns page shows whether every value converts.</source>
        <translation>Ninguna línea está dañada. La página Columnas muestra si todos los valores se convierten.</translation>
    </message>
    <message>
        <source>No line is damaged, but the file is incomplete.</source>
        <translation>Ninguna línea está dañada, pero el archivo está incompleto.</translation>
    </message>
</context>
<context>
    <name>rowmend::DeliveriesCard</name>
    <message>
        <source>Deliveries</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>&amp;Withdraw…</source>
        <translation>Ret&amp;irar…</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviados</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Rowmend has delivered nothing to this table.</source>
        <translation>Rowmend no ha entregado nada a esta tabla.</translation>
    </message>
    <message>
        <source>Its rows do not say which delivery they came with, so it cannot be withdrawn</source>
        <translation>Sus filas no indican con qué entrega llegaron, así que no se puede retirar</translation>
    </message>
    <message>
        <source>Delete the chosen delivery’s rows from the table</source>
        <translation>Eliminar de la tabla las filas de la entrega elegida</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>En camino</translation>
    </message>
    <message>
        <source>Dr&amp;op the empty table…</source>
        <translation>Eliminar la tabla &amp;vacía…</translation>
    </message>
</context>
<context>
    <name>rowmend::DestinationChoice</name>
    <message>
        <source>Destinations…</source>
        <translation>Destinos…</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
</context>
<context>
    <name>rowmend::DestinationForm</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>S3, or a compatible store</source>
        <translation>S3 o un servicio compatible</translation>
    </message>
    <message>
        <source>Snowflake stage</source>
        <translation>Stage de Snowflake</translation>
    </message>
    <message>
        <source>Sta&amp;ge</source>
        <translation>Sta&amp;ge</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>L&amp;ocation</source>
        <translation>&amp;Ubicación</translation>
    </message>
    <message>
        <source>From the AWS settings</source>
        <translation>Según los ajustes de AWS</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Punto de conexión</translation>
    </message>
    <message>
        <source>Only for other stores than AWS: https://host:port</source>
        <translation>Solo para servicios distintos de AWS: https://host:puerto</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>External stage</source>
        <translation>Stage externo</translation>
    </message>
    <message>
        <source>Snowflake’s name for this location: @DB.SCHEMA.STAGE</source>
        <translation>Nombre de esta ubicación en Snowflake: @DB.SCHEMA.STAGE</translation>
    </message>
    <message>
        <source>The password, the token or the key’s passphrase. It is never written to a file.</source>
        <translation>La contraseña, el token o la frase de contraseña de la clave. Nunca se escribe en un archivo.</translation>
    </message>
    <message>
        <source>None is needed</source>
        <translation>No hace falta</translation>
    </message>
    <message>
        <source>From an environment variable</source>
        <translation>De una variable de entorno</translation>
    </message>
    <message>
        <source>In the system keychain</source>
        <translation>En el llavero del sistema</translation>
    </message>
    <message>
        <source>From a variable, or else the keychain</source>
        <translation>De una variable o, si no, del llavero</translation>
    </message>
    <message>
        <source>S&amp;ecret</source>
        <translation>&amp;Secreto</translation>
    </message>
    <message>
        <source>&amp;Variable</source>
        <translation>&amp;Variable</translation>
    </message>
    <message>
        <source>For the &amp;keychain</source>
        <translation>Para el &amp;llavero</translation>
    </message>
    <message>
        <source>Add columns for the file, line and delivery</source>
        <translation>Añadir columnas de archivo, línea y entrega</translation>
    </message>
    <message>
        <source>Add nothing: loads cannot be withdrawn</source>
        <translation>No añadir nada: las cargas no se podrán retirar</translation>
    </message>
    <message>
        <source>&amp;Provenance</source>
        <translation>&amp;Procedencia</translation>
    </message>
    <message>
        <source>S&amp;hare the audit in the table pipeline_audit_log</source>
        <translation>Co&amp;mpartir la auditoría en la tabla pipeline_audit_log</translation>
    </message>
    <message>
        <source>Stage folder</source>
        <translation>Carpeta del stage</translation>
    </message>
    <message>
        <source>Leave it empty to keep the stored one</source>
        <translation>Déjelo vacío para conservar el guardado</translation>
    </message>
    <message>
        <source>Password, token or passphrase</source>
        <translation>Contraseña, token o frase de contraseña</translation>
    </message>
    <message>
        <source>Add Snowflake’s file name and load time</source>
        <translation>Añadir nombre de archivo y hora de carga de Snowflake</translation>
    </message>
    <message>
        <source>Forever</source>
        <translation>Para siempre</translation>
    </message>
    <message>
        <source>Streaming needs none</source>
        <translation>No hace falta para streaming</translation>
    </message>
    <message>
        <source>Allow this endpoint although it is not encrypted</source>
        <translation>Permitir este punto de conexión aunque no esté cifrado</translation>
    </message>
    <message>
        <source>KMS key</source>
        <translation>Clave de KMS</translation>
    </message>
    <message>
        <source>Only where the bucket demands one</source>
        <translation>Solo si el bucket la exige</translation>
    </message>
    <message>
        <source>An environment variable, such as DW_PASSWORD</source>
        <translation>Una variable de entorno, como DW_PASSWORD</translation>
    </message>
    <message>
        <source>Days to keep staged files</source>
        <translation>Días en el stage</translation>
    </message>
    <message>
        <source>After that many days, files that have loaded are deleted from the stage. The record of their deliveries stays.</source>
        <translation>Después, los archivos ya cargados se borran del stage. Sus entregas siguen constando.</translation>
    </message>
</context>
<context>
    <name>rowmend::DestinationsDialog</name>
    <message>
        <source>Destinations</source>
        <translation>Destinos</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Aña&amp;dir</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>P&amp;robar conexión</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Where files are staged and loaded</source>
        <translation>Dónde se suben y se cargan los archivos</translation>
    </message>
    <message>
        <source>The destinations cannot be read</source>
        <translation>No se pueden leer los destinos</translation>
    </message>
    <message>
        <source>Mend %1 in a text editor. It is left as it is.</source>
        <translation>Corrija %1 en un editor de texto. Se deja tal como está.</translation>
    </message>
    <message>
        <source>Settings of the destination</source>
        <translation>Ajustes del destino</translation>
    </message>
    <message>
        <source>Saving writes destinations.toml anew, without its comments. The earlier one is kept as destinations.toml.bak.</source>
        <translation>Al guardar se reescribe destinations.toml, sin sus comentarios. El anterior se conserva como destinations.toml.bak.</translation>
    </message>
    <message>
        <source>The built-in destination</source>
        <translation>El destino integrado</translation>
    </message>
    <message>
        <source>It stages in %1 and loads into the workspace’s own SQLite database. Add a destination for Snowflake, PostgreSQL, another ODBC database, S3 or a folder.</source>
        <translation>Usa %1 como stage y carga en la base de datos SQLite del propio espacio de trabajo. Añada un destino para Snowflake, PostgreSQL, otra base de datos ODBC, S3 o una carpeta.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sin nombre)</translation>
    </message>
    <message>
        <source>Give the destination a name.</source>
        <translation>Asigne un nombre al destino.</translation>
    </message>
    <message>
        <source>Two destinations are named “%1”. Rename one of them.</source>
        <translation>Hay dos destinos llamados «%1». Cambie el nombre de uno.</translation>
    </message>
    <message>
        <source>Give the stage’s location: the files of every push go there.</source>
        <translation>Indique la ubicación del stage: allí van los archivos de cada envío.</translation>
    </message>
    <message>
        <source>Type the secret that the keychain is to keep for “%1”.</source>
        <translation>Escriba el secreto que el llavero debe guardar para «%1».</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
</context>
<context>
    <name>rowmend::DraftModel</name>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>A clean record nearby</source>
        <translation>Registro correcto cercano</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>sin columna</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
</context>
<context>
    <name>rowmend::ErrorTableView</name>
    <message>
        <source>Error table</source>
        <translation>Tabla de errores</translation>
    </message>
    <message>
        <source>Turn error &amp;logging on…</source>
        <translation>Activar re&amp;gistro…</translation>
    </message>
    <message>
        <source>E&amp;mpty it…</source>
        <translation>Vac&amp;iar…</translation>
    </message>
    <message>
        <source>Reinsert &amp;all like this…</source>
        <translation>Reinsertar simi&amp;lares…</translation>
    </message>
    <message>
        <source>Rows by error</source>
        <translation>Filas por error</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Rows with the chosen error</source>
        <translation>Filas con el error elegido</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Possible once every row has been reinserted or dismissed</source>
        <translation>Posible cuando todas las filas se hayan reinsertado o descartado</translation>
    </message>
    <message>
        <source>Reading the error table…</source>
        <translation>Leyendo la tabla de errores…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) open</source>
        <translation>
            <numerusform>%Ln fila pendiente</numerusform>
            <numerusform>%Ln filas pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Error logging is off for this table, so Snowflake only counts the streamed rows that it rejects, and keeps none of them.</source>
        <translation>El registro de errores está desactivado en esta tabla, así que Snowflake solo cuenta las filas transmitidas que rechaza y no conserva ninguna.</translation>
    </message>
    <message>
        <source>Choose a table above.</source>
        <translation>Elija arriba una tabla.</translation>
    </message>
    <message>
        <source>The error table is empty.</source>
        <translation>La tabla de errores está vacía.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln row(s) have all been dealt with.</source>
        <translation>
            <numerusform>Su única fila ya está resuelta.</numerusform>
            <numerusform>Sus %Ln filas ya están resueltas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reinserting…</source>
        <translation>Reinsertando…</translation>
    </message>
    <message>
        <source>None of these rows fits the table yet. Correct them one by one.</source>
        <translation>Ninguna de estas filas encaja aún en la tabla. Corríjalas una a una.</translation>
    </message>
    <message>
        <source>Reinsert rows</source>
        <translation>Reinsertar filas</translation>
    </message>
    <message numerus="yes">
        <source>Reinsert the %Ln row(s) with this error whose repair fits the table, each as it is shown?</source>
        <translation>
            <numerusform>¿Reinsertar, tal como se muestra, la fila con este error cuya reparación encaja en la tabla?</numerusform>
            <numerusform>¿Reinsertar, tal como se muestran, las %Ln filas con este error cuya reparación encaja en la tabla?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Reinsert</source>
        <translation>&amp;Reinsertar</translation>
    </message>
    <message>
        <source>Dismiss row</source>
        <translation>Descartar fila</translation>
    </message>
    <message>
        <source>A dismissed row counts as dealt with, and never reaches the table.</source>
        <translation>Una fila descartada cuenta como resuelta y nunca llega a la tabla.</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Asking Snowflake…</source>
        <translation>Consultando a Snowflake…</translation>
    </message>
    <message>
        <source>Turn error logging on</source>
        <translation>Activar el registro de errores</translation>
    </message>
    <message>
        <source>&amp;Turn it on</source>
        <translation>&amp;Activar</translation>
    </message>
    <message>
        <source>Empty the error table</source>
        <translation>Vaciar la tabla de errores</translation>
    </message>
    <message>
        <source>&amp;Empty it</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Contenido</translation>
    </message>
</context>
<context>
    <name>rowmend::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Charts as &amp;PNG…</source>
        <translation>Gráficos como &amp;PNG…</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>Charts as P&amp;DF…</source>
        <translation>Gráficos como P&amp;DF…</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
    </message>
    <message>
        <source>Runs as &amp;CSV…</source>
        <translation>Ejecuciones como &amp;CSV…</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Archivos CSV</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportando %1…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>One-page &amp;report as PDF…</source>
        <translation>&amp;Informe de una página en PDF…</translation>
    </message>
    <message>
        <source>One-page report as &amp;HTML…</source>
        <translation>Informe de una página en &amp;HTML…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
</context>
<context>
    <name>rowmend::FeedQualityTable</name>
    <message>
        <source>Feeds</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Damage rate</source>
        <translation>Tasa de daños</translation>
    </message>
    <message>
        <source>Latest file</source>
        <translation>Último archivo</translation>
    </message>
    <message>
        <source>Column to blame</source>
        <translation>Columna responsable</translation>
    </message>
    <message>
        <source>Rate of each file</source>
        <translation>Tasa de cada archivo</translation>
    </message>
    <message>
        <source>Getting worse</source>
        <translation>Empeora</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Estable</translation>
    </message>
</context>
<context>
    <name>rowmend::FeedsCard</name>
    <message>
        <source>No deadline</source>
        <translation>Sin plazo</translation>
    </message>
    <message>
        <source>No recipe</source>
        <translation>Sin receta</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Con retraso</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>A tiempo</translation>
    </message>
    <message>
        <source>About %1, going by the last files</source>
        <translation>Hacia el %1, a juzgar por los últimos archivos</translation>
    </message>
    <message>
        <source>Save a recipe to set when files are due</source>
        <translation>Guarde una receta para fijar el plazo</translation>
    </message>
    <message>
        <source>When files are due</source>
        <translation>Plazo de los archivos</translation>
    </message>
    <message>
        <source>At no set time</source>
        <translation>Sin hora fija</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>A watch raises an alert if the feed’s file has not come by then.</source>
        <translation>Una vigilancia lanza una alerta si el archivo de la fuente no ha llegado para entonces.</translation>
    </message>
    <message>
        <source>When are the files of %1 due?</source>
        <translation>¿Cuándo deben llegar los archivos de %1?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>When files are &amp;due…</source>
        <translation>P&amp;lazo de los archivos…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Próximo archivo</translation>
    </message>
    <message>
        <source>Last files</source>
        <translation>Últimos archivos</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>A feed is a series of files with the same layout. It appears here once you push a file or save a recipe.</source>
        <translation>Una fuente es una serie de archivos con la misma estructura. Aparece aquí cuando envía un archivo o guarda una receta.</translation>
    </message>
    <message>
        <source>Open one of its files, and choose Save as recipe first</source>
        <translation>Abra antes uno de sus archivos y elija Guardar como receta</translation>
    </message>
</context>
<context>
    <name>rowmend::FeedsPage</name>
    <message>
        <source>Watched folders</source>
        <translation>Carpetas vigiladas</translation>
    </message>
    <message>
        <source>&amp;Look now</source>
        <translation>&amp;Mirar ahora</translation>
    </message>
    <message>
        <source>Chan&amp;ge…</source>
        <translation>Cam&amp;biar…</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>Vi&amp;gilar carpeta…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Va a</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Last look</source>
        <translation>Último vistazo</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Send &amp;again</source>
        <translation>Enviar &amp;otra vez</translation>
    </message>
    <message>
        <source>Alert &amp;settings…</source>
        <translation>A&amp;justes de alertas…</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alerta</translation>
    </message>
    <message>
        <source>Stop watching it. Its files and what they delivered stay.</source>
        <translation>Dejar de vigilarla. Sus archivos y lo que entregaron se conservan.</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de vigilar</translation>
    </message>
    <message>
        <source>Stop watching %1? Its files and what they delivered stay.</source>
        <translation>¿Dejar de vigilar %1? Sus archivos y lo que entregaron se conservan.</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>&amp;Dejar de vigilar</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Vigilando</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>As each recipe says</source>
        <translation>Según cada receta</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Once a feed has a recipe, its next file needs no one. Watch the folder or S3 prefix where it arrives, and each new file is healed and pushed while this window is open.</source>
        <translation>Cuando una fuente tiene receta, su próximo archivo no necesita a nadie. Vigile la carpeta o el prefijo de S3 adonde llega, y cada archivo nuevo se reparará y enviará mientras esta ventana esté abierta.</translation>
    </message>
    <message>
        <source>There has been no alert in the last 30 days.</source>
        <translation>No ha habido alertas en los últimos 30 días.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln not sent</source>
        <translation>
            <numerusform>%Ln sin enviar</numerusform>
            <numerusform>%Ln sin enviar</numerusform>
        </translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>Rea&amp;nudar</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Details of the alert</source>
        <translation>Detalles de la alerta</translation>
    </message>
</context>
<context>
    <name>rowmend::FetchDialog</name>
    <message>
        <source>Fetch rejected rows</source>
        <translation>Obtener filas rechazadas</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Obtener</translation>
    </message>
    <message>
        <source>A COPY statement</source>
        <translation>Una sentencia COPY</translation>
    </message>
    <message>
        <source>A pipe</source>
        <translation>Un pipe</translation>
    </message>
    <message>
        <source>The table’s error table</source>
        <translation>La tabla de errores de la tabla</translation>
    </message>
    <message>
        <source>From Snowflake’s query history</source>
        <translation>Del historial de consultas de Snowflake</translation>
    </message>
    <message>
        <source>Detected. Or type it, such as | or tab</source>
        <translation>Se detecta. O escríbalo, p. ej., | o tab</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Origen</translation>
    </message>
    <message>
        <source>&amp;Query id</source>
        <translation>&amp;Id. de consulta</translation>
    </message>
    <message>
        <source>&amp;Pipe</source>
        <translation>&amp;Pipe</translation>
    </message>
    <message>
        <source>&amp;Delimiter</source>
        <translation>&amp;Delimitador</translation>
    </message>
    <message>
        <source>For a load that went on past its errors. Each row is added once, however often it is fetched.</source>
        <translation>Para una carga que continuó pese a sus errores. Cada fila se añade una sola vez, aunque se obtenga varias.</translation>
    </message>
    <message>
        <source>Rows that another load into %1 left behind</source>
        <translation>Filas que otra carga en %1 dejó fuera</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>Obteniendo…</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new rejected row(s).</source>
        <translation>
            <numerusform>Se obtuvo %Ln fila rechazada nueva.</numerusform>
            <numerusform>Se obtuvieron %Ln filas rechazadas nuevas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no new rejected rows.</source>
        <translation>No hay filas rechazadas nuevas.</translation>
    </message>
</context>
<context>
    <name>rowmend::FieldEditor</name>
    <message numerus="yes">
        <source>%1 of %Ln field(s)</source>
        <translation>
            <numerusform>%1 de %Ln campo</numerusform>
            <numerusform>%1 de %Ln campos</numerusform>
        </translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>Registro %1: %2</translation>
    </message>
    <message>
        <source>Every record fits</source>
        <translation>Todos los registros encajan</translation>
    </message>
    <message>
        <source>Edit line %1</source>
        <translation>Editar la línea %1</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Merge with next</source>
        <translation>Unir al siguiente</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Make one value of this field and the next, with the delimiter between them</source>
        <translation>Formar un solo valor con este campo y el siguiente, con el delimitador entre ambos</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Insert an empty field here, and move the rest down</source>
        <translation>Insertar aquí un campo vacío y bajar los demás</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Remove this field, and move the rest up</source>
        <translation>Quitar este campo y subir los demás</translation>
    </message>
    <message>
        <source>Fill up</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Make every missing field at the end NULL</source>
        <translation>Poner NULL en todos los campos que faltan al final</translation>
    </message>
    <message>
        <source>NULL or empty</source>
        <translation>NULL o vacío</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Make this value NULL, or empty text if it is NULL</source>
        <translation>Cambiar este valor a NULL, o a texto vacío si ya es NULL</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Type to replace a value, or press Enter to change it. %1 saves.</source>
        <translation>Escriba para reemplazar un valor o pulse Intro para modificarlo. Guarde con %1.</translation>
    </message>
    <message>
        <source>U+FFFD stands for bytes that are not text. It is saved like that unless you replace it.</source>
        <translation>U+FFFD representa bytes que no son texto. Se guardará así si no lo reemplaza.</translation>
    </message>
    <message>
        <source>Each record needs one field for each column. Merge, insert or remove fields until it has.</source>
        <translation>Cada registro necesita un campo por columna. Para lograrlo, puede unir, insertar o quitar campos.</translation>
    </message>
    <message>
        <source>Your changes are not saved. Press Esc again to discard them.</source>
        <translation>Sus cambios no están guardados. Pulse Esc otra vez para descartarlos.</translation>
    </message>
</context>
<context>
    <name>rowmend::FieldModel</name>
    <message>
        <source>NULL</source>
        <translation>NULL</translation>
    </message>
    <message>
        <source>empty text</source>
        <translation>texto vacío</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
</context>
<context>
    <name>rowmend::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Abrir &amp;carpeta…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Try the sample files</source>
        <translation>&amp;Probar con los ejemplos</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>V&amp;olver a leer</translation>
    </message>
    <message>
        <source>&amp;Cancel inspection</source>
        <translation>Ca&amp;ncelar inspección</translation>
    </message>
    <message>
        <source>Cancel &amp;all inspections</source>
        <translation>Cancelar &amp;todas las inspecciones</translation>
    </message>
    <message>
        <source>Re&amp;move from list</source>
        <translation>&amp;Quitar de la lista</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Cl&amp;ear list</source>
        <translation>&amp;Vaciar lista</translation>
    </message>
    <message>
        <source>Read the file again, as it is now</source>
        <translation>Leer de nuevo el archivo, tal como está ahora</translation>
    </message>
    <message>
        <source>The file itself and your decisions on it are kept</source>
        <translation>Se conservan el archivo y las decisiones que tomó sobre él</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Nothing was opened</source>
        <translation>No se abrió nada</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Open from S&amp;3…</source>
        <translation>Abrir desde S&amp;3…</translation>
    </message>
    <message>
        <source>Select all files</source>
        <translation>Seleccionar todos los archivos</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Elegir todos</translation>
    </message>
    <message>
        <source>Then push them together, or give them the current file’s settings</source>
        <translation>Después, envíelos juntos o deles los ajustes del archivo actual</translation>
    </message>
    <message>
        <source>Paste a ta&amp;ble</source>
        <translation>Pegar una ta&amp;bla</translation>
    </message>
    <message>
        <source>Open the cells or the text that you have copied in another program</source>
        <translation>Abrir las celdas o el texto que ha copiado en otro programa</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Todos los archivos (%1)</translation>
    </message>
    <message>
        <source>Delimited and fixed-width text (%1)</source>
        <translation>Texto delimitado o de ancho fijo (%1)</translation>
    </message>
    <message>
        <source>Workbooks and web pages (%1)</source>
        <translation>Libros y páginas web (%1)</translation>
    </message>
    <message>
        <source>Archives (%1)</source>
        <translation>Archivos comprimidos (%1)</translation>
    </message>
    <message>
        <source>The clipboard holds no table. Copy at least two rows, and paste again.</source>
        <translation>El portapapeles no contiene una tabla. Copie al menos dos filas y vuelva a pegar.</translation>
    </message>
</context>
<context>
    <name>rowmend::FileList</name>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Choose a recipe</source>
        <translation>Elija una receta</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Cambio de columnas</translation>
    </message>
    <message>
        <source>%1 to review</source>
        <translation>%1 por revisar</translation>
    </message>
    <message>
        <source>%1 quarantined</source>
        <translation>%1 en cuarentena</translation>
    </message>
    <message>
        <source>%1 held back</source>
        <translation>retenidos: %1</translation>
    </message>
    <message>
        <source>Waits for an answer</source>
        <translation>Espera respuesta</translation>
    </message>
    <message>
        <source>%1 seen, kept out</source>
        <translation>%1 vistos, fuera</translation>
    </message>
    <message>
        <source>There are no data files in that folder. To try a file of another type, open it by itself.</source>
        <translation>No hay archivos de datos en esa carpeta. Para probar un archivo de otro tipo, ábralo por separado.</translation>
    </message>
</context>
<context>
    <name>rowmend::FileListStore</name>
    <message>
        <source>Its columns are not the expected ones (%1).</source>
        <translation>Sus columnas no son las esperadas (%1).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are held back until you decide.</source>
        <translation>
            <numerusform>%Ln registro queda retenido hasta que decida.</numerusform>
            <numerusform>%Ln registros quedan retenidos hasta que decida.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::FileView</name>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
</context>
<context>
    <name>rowmend::FilesChart</name>
    <message>
        <source>healed</source>
        <translation>reparados</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>retenidos</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazados</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>No hay archivos</translation>
    </message>
    <message>
        <source>Raw lines: %1
Records out: %2
Healed: %3
Held back: %4
Rejected: %5
Damage rate: %6</source>
        <translation>Líneas originales: %1
Registros de salida: %2
Reparados: %3
Retenidos: %4
Rechazados: %5
Tasa de daños: %6</translation>
    </message>
</context>
<context>
    <name>rowmend::FilterOptions</name>
    <message>
        <source>State of the findings</source>
        <translation>Estado de los hallazgos</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>En cualquier estado</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 está vacío</translation>
    </message>
</context>
<context>
    <name>rowmend::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Searching… %L1%</source>
        <translation>Buscando… %L1&#xa0;%</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Se detuvo la búsqueda.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Sin resultados.</translation>
    </message>
    <message>
        <source>Not found in what is inspected so far.</source>
        <translation>Sin resultados en lo inspeccionado hasta ahora.</translation>
    </message>
    <message>
        <source>Line %1.</source>
        <translation>Línea %1.</translation>
    </message>
    <message>
        <source>Line %1, in the healed value.</source>
        <translation>Línea %1, en el valor reparado.</translation>
    </message>
    <message>
        <source>Went on from the top.</source>
        <translation>Se continuó desde el principio.</translation>
    </message>
    <message>
        <source>Went on from the end.</source>
        <translation>Se continuó desde el final.</translation>
    </message>
</context>
<context>
    <name>rowmend::FindingList</name>
    <message>
        <source>Findings in this file</source>
        <translation>Hallazgos del archivo</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Todos los hallazgos</translation>
    </message>
</context>
<context>
    <name>rowmend::GoToBar</name>
    <message>
        <source>Go to line</source>
        <translation>Ir a la línea</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Enter a number from 1 to %1.</source>
        <translation>Escriba un número del 1 al %1.</translation>
    </message>
    <message>
        <source>There is no such line. %1</source>
        <translation>Esa línea no existe. %1</translation>
    </message>
</context>
<context>
    <name>rowmend::HeaderRowsDialog</name>
    <message>
        <source>Header rows</source>
        <translation>Filas de encabezado</translation>
    </message>
    <message>
        <source>The SQL that removes them</source>
        <translation>El SQL que las elimina</translation>
    </message>
    <message>
        <source>Remove them…</source>
        <translation>Eliminarlas…</translation>
    </message>
    <message>
        <source>In a header row, more than half of the values are the names of their own columns. Rows that are alike are shown once.</source>
        <translation>En una fila de encabezado, más de la mitad de los valores son los nombres de sus propias columnas. Las filas iguales se muestran una sola vez.</translation>
    </message>
    <message>
        <source>Header rows in %1</source>
        <translation>Filas de encabezado en %1</translation>
    </message>
    <message>
        <source>Remove header rows</source>
        <translation>Eliminar filas de encabezado</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln header row(s) from table %1 in %2? This cannot be undone.</source>
        <translation>
            <numerusform>¿Eliminar %Ln fila de encabezado de la tabla %1 en %2? No se puede deshacer.</numerusform>
            <numerusform>¿Eliminar %Ln filas de encabezado de la tabla %1 en %2? No se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Searching the table…</source>
        <translation>Buscando en la tabla…</translation>
    </message>
    <message numerus="yes">
        <source>The table has %Ln header row(s).</source>
        <translation>
            <numerusform>La tabla tiene %Ln fila de encabezado.</numerusform>
            <numerusform>La tabla tiene %Ln filas de encabezado.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no header rows.</source>
        <translation>La tabla no tiene filas de encabezado.</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln header row(s).</source>
        <translation>
            <numerusform>Se eliminó %Ln fila de encabezado.</numerusform>
            <numerusform>Se eliminaron %Ln filas de encabezado.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::HealedPane</name>
    <message>
        <source>Healed</source>
        <translation>Reparado</translation>
    </message>
    <message>
        <source>as it will load</source>
        <translation>tal como se cargará</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more record(s)</source>
        <translation>
            <numerusform>y %Ln registro más</numerusform>
            <numerusform>y %Ln registros más</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Empty: loads as NULL</source>
        <translation>Vacío: se carga como NULL</translation>
    </message>
    <message>
        <source>as the highlighted answer reads it</source>
        <translation>según la respuesta resaltada</translation>
    </message>
    <message>
        <source>%1 does not convert, so its record is rejected</source>
        <translation>%1 no se puede convertir, así que se rechaza su registro</translation>
    </message>
</context>
<context>
    <name>rowmend::InputBar</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
</context>
<context>
    <name>rowmend::JobStatus</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
</context>
<context>
    <name>rowmend::KeptDecisionModel</name>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Decidido por</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ocurrió</translation>
    </message>
    <message>
        <source>Recipe %1</source>
        <translation>Receta %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) in column %1 were accepted by one rule.</source>
        <translation>
            <numerusform>Se aceptó %Ln sugerencia de la columna %1 con una sola regla.</numerusform>
            <numerusform>Se aceptaron %Ln sugerencias de la columna %1 con una sola regla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) were accepted by one rule.</source>
        <translation>
            <numerusform>Se aceptó %Ln sugerencia con una sola regla.</numerusform>
            <numerusform>Se aceptaron %Ln sugerencias con una sola regla.</numerusform>
        </translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Similares</translation>
    </message>
</context>
<context>
    <name>rowmend::KeptDecisions</name>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>The file needed no decisions.</source>
        <translation>El archivo no requirió decisiones.</translation>
    </message>
    <message>
        <source>No decisions were kept with this run.</source>
        <translation>No se guardaron decisiones con esta ejecución.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s)</source>
        <translation>
            <numerusform>%Ln decisión</numerusform>
            <numerusform>%Ln decisiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln decision(s): all that a person made, and examples of the rest</source>
        <translation>
            <numerusform>%1 de %Ln decisión: todas las tomadas por una persona y ejemplos de las demás</numerusform>
            <numerusform>%1 de %Ln decisiones: todas las tomadas por una persona y ejemplos de las demás</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::KeyBar</name>
    <message>
        <source>Use it as the &amp;key</source>
        <translation>Usar como c&amp;lave</translation>
    </message>
    <message>
        <source>A record whose key the file or the table has already is then not loaded twice</source>
        <translation>Así no se carga dos veces un registro cuya clave ya está en el archivo o en la tabla</translation>
    </message>
    <message>
        <source>Records with the same key and different values</source>
        <translation>Registros con la misma clave y valores distintos</translation>
    </message>
    <message>
        <source>If duplicates differ, reject them</source>
        <translation>Duplicados distintos: rechazarlos</translation>
    </message>
    <message>
        <source>If duplicates differ, keep the first</source>
        <translation>Duplicados distintos: dejar el primero</translation>
    </message>
    <message>
        <source>If duplicates differ, keep the last</source>
        <translation>Duplicados distintos: dejar el último</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Clave: %1</translation>
    </message>
    <message>
        <source>%1 seems to identify each record.</source>
        <translation>%1 parece identificar cada registro.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) in the file left out</source>
        <translation>
            <numerusform>%Ln duplicado del archivo excluido</numerusform>
            <numerusform>%Ln duplicados del archivo excluidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) in the table already</source>
        <translation>
            <numerusform>%Ln clave ya está en la tabla</numerusform>
            <numerusform>%Ln claves ya están en la tabla</numerusform>
        </translation>
    </message>
    <message>
        <source>The table’s key: %1</source>
        <translation>Clave de la tabla: %1</translation>
    </message>
</context>
<context>
    <name>rowmend::KindsChart</name>
    <message>
        <source>Other kinds</source>
        <translation>Otros tipos</translation>
    </message>
    <message>
        <source>No damage was found</source>
        <translation>No se encontraron daños</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 in %Ln file(s)</source>
        <extracomment>A kind of damage, and how often it was found.</extracomment>
        <translation>
            <numerusform>%1: %2 en %Ln archivo</numerusform>
            <numerusform>%1: %2 en %Ln archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more kind(s)</source>
        <translation>
            <numerusform>y %Ln tipo más</numerusform>
            <numerusform>y %Ln tipos más</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage by kind</source>
        <translation>Daños por tipo</translation>
    </message>
</context>
<context>
    <name>rowmend::LoadCard</name>
    <message>
        <source>&amp;Load this column</source>
        <translation>Car&amp;gar esta columna</translation>
    </message>
    <message>
        <source>How it loads</source>
        <translation>Cómo se carga</translation>
    </message>
    <message>
        <source>Type a new name, or choose a column of the table</source>
        <translation>Escriba un nombre nuevo o elija una columna de la tabla</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>Ti&amp;po</translation>
    </message>
    <message>
        <source>In the table: %1</source>
        <translation>En la tabla: %1</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Part of the k&amp;ey</source>
        <translation>Parte &amp;de la clave</translation>
    </message>
    <message>
        <source>Re&amp;quired</source>
        <translation>&amp;Obligatoria</translation>
    </message>
    <message>
        <source>As found in each file</source>
        <translation>Según cada archivo</translation>
    </message>
    <message>
        <source>d is the day, M the month, y the year, H the hour and m the minute. Put ; between formats.</source>
        <translation>d es el día, M el mes, y el año, H la hora y m el minuto. Ponga ; entre los formatos.</translation>
    </message>
    <message>
        <source>Decimal point: 1,234.56</source>
        <translation>Punto decimal: 1,234.56</translation>
    </message>
    <message>
        <source>Decimal comma: 1.234,56</source>
        <translation>Coma decimal: 1.234,56</translation>
    </message>
    <message>
        <source>Reject a record in which this column is empty</source>
        <translation>Rechazar los registros en los que esta columna esté vacía</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Decimales</translation>
    </message>
    <message>
        <source>Digits after the decimal point</source>
        <translation>Dígitos tras el separador decimal</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>For&amp;mato</translation>
    </message>
    <message>
        <source>The table’s column is text, so values are not converted.</source>
        <translation>La columna de la tabla es de texto, así que los valores no se convierten.</translation>
    </message>
    <message>
        <source>The push adds this column to the table.</source>
        <translation>El envío añade esta columna a la tabla.</translation>
    </message>
    <message>
        <source>The table has no such column.</source>
        <translation>La tabla no tiene esa columna.</translation>
    </message>
    <message>
        <source>Digits in all</source>
        <translation>Dígitos en total</translation>
    </message>
    <message>
        <source>The greatest number of characters</source>
        <translation>Número máximo de caracteres</translation>
    </message>
    <message>
        <source>Change the r&amp;ules…</source>
        <translation>Camb&amp;iar reglas…</translation>
    </message>
    <message>
        <source>Add r&amp;ules…</source>
        <translation>Añad&amp;ir reglas…</translation>
    </message>
    <message>
        <source>“%1” is not a format. Write it like dd.MM.yyyy.</source>
        <translation>«%1» no es un formato. Escríbalo como dd.MM.yyyy.</translation>
    </message>
    <message>
        <source>The table was loaded by this key, and keeps it</source>
        <translation>La tabla se cargó con esta clave y la conserva</translation>
    </message>
</context>
<context>
    <name>rowmend::LoadingFields</name>
    <message>
        <source>COPY, at once</source>
        <translation>COPY, de inmediato</translation>
    </message>
    <message>
        <source>Snowpipe</source>
        <translation>Snowpipe</translation>
    </message>
    <message>
        <source>Snowpipe Streaming</source>
        <translation>Snowpipe Streaming</translation>
    </message>
    <message>
        <source>Load &amp;by</source>
        <translation>Cargar median&amp;te</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>Channel names</source>
        <translation>Nombres de canal</translation>
    </message>
    <message>
        <source>They start with ROWMEND</source>
        <translation>Empiezan por ROWMEND</translation>
    </message>
    <message>
        <source>REST key file</source>
        <translation>Archivo de clave REST</translation>
    </message>
    <message>
        <source>REST account</source>
        <translation>Cuenta REST</translation>
    </message>
    <message>
        <source>REST user</source>
        <translation>Usuario REST</translation>
    </message>
    <message>
        <source>Passphrase variable</source>
        <translation>Variable de la frase</translation>
    </message>
    <message>
        <source>REST endpoint</source>
        <translation>Punto de conexión REST</translation>
    </message>
    <message>
        <source>Only for a private link: https://host</source>
        <translation>Solo para un enlace privado: https://host</translation>
    </message>
    <message>
        <source>The table’s default pipe</source>
        <translation>El pipe predeterminado de la tabla</translation>
    </message>
    <message>
        <source>Only for a pipe that does not auto-ingest</source>
        <translation>Solo para un pipe sin ingesta automática</translation>
    </message>
    <message>
        <source>Leave it empty to use the secret above</source>
        <translation>Déjelo vacío para usar el secreto de arriba</translation>
    </message>
</context>
<context>
    <name>rowmend::LoadsDialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>rowmend::MainWindow</name>
    <message>
        <source>About Rowmend</source>
        <translation>Acerca de Rowmend</translation>
    </message>
    <message>
        <source>Rowmend %1
A workbench for delimited files that will not load.

Workspace: %2

Made with Qt, and with QCustomPlot under the GNU GPL.</source>
        <translation>Rowmend %1
Un taller para archivos delimitados que no se dejan cargar.

Espacio de trabajo: %2

Hecho con Qt y con QCustomPlot, bajo la GNU GPL.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No se pudo completar</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisión</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Columnas</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>&amp;Auditoría</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Next area</source>
        <translation>Área &amp;siguiente</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Previous area</source>
        <translation>Área a&amp;nterior</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Save healed…</source>
        <translation>&amp;Guardar reparado…</translation>
    </message>
    <message>
        <source>Save q&amp;uarantine…</source>
        <translation>Guardar c&amp;uarentena…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>E&amp;xport HTML report…</source>
        <translation>E&amp;xportar informe HTML…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Write the healed records to a new file</source>
        <translation>Escribir los registros reparados en un archivo nuevo</translation>
    </message>
    <message>
        <source>Write the records that are held back to a file, each with its lines and the reason</source>
        <translation>Escribir en un archivo los registros retenidos, cada uno con sus líneas y el motivo</translation>
    </message>
    <message>
        <source>Write one page on what is wrong with the file, for whoever produced it</source>
        <translation>Escribir una página con los problemas del archivo, para quien lo generó</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Re&amp;cipe</source>
        <translation>Re&amp;ceta</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Rowmend</source>
        <translation>&amp;Acerca de Rowmend</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left to inspect</source>
        <translation>
            <numerusform>%Ln archivo por inspeccionar</numerusform>
            <numerusform>%Ln archivos por inspeccionar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) open</source>
        <translation>
            <numerusform>%Ln archivo abierto</numerusform>
            <numerusform>%Ln archivos abiertos</numerusform>
        </translation>
    </message>
    <message>
        <source>The window’s settings could not be saved in %1.</source>
        <translation>No se pudieron guardar los ajustes de la ventana en %1.</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Desti&amp;nations…</source>
        <translation>&amp;Destinos…</translation>
    </message>
    <message>
        <source>Set up where files are staged and loaded</source>
        <translation>Configurar dónde se suben y se cargan los archivos</translation>
    </message>
    <message>
        <source>&amp;Feeds</source>
        <translation>&amp;Fuentes</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Automatio&amp;n</source>
        <translation>Automati&amp;zación</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>Vi&amp;gilar carpeta…</translation>
    </message>
    <message>
        <source>&amp;Alert settings…</source>
        <translation>&amp;Ajustes de alertas…</translation>
    </message>
    <message>
        <source>Snowflake &amp;set-up scripts…</source>
        <translation>&amp;Scripts de configuración de Snowflake…</translation>
    </message>
    <message>
        <source>Snowpipe or &amp;COPY…</source>
        <translation>Snowpipe o &amp;COPY…</translation>
    </message>
    <message>
        <source>Answer this first, so that the file is saved as you see it.</source>
        <translation>Responda primero, para que el archivo se guarde tal como lo ve.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) waiting for an answer</source>
        <translation>
            <numerusform>%Ln archivo espera respuesta</numerusform>
            <numerusform>%Ln archivos esperan respuesta</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <translation>&amp;Tablas</translation>
    </message>
    <message>
        <source>To &amp;do</source>
        <translation>&amp;Pendiente</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>To do · %1</source>
        <translation>Pendiente · %1</translation>
    </message>
    <message>
        <source>The file cannot be found</source>
        <translation>No se encuentra el archivo</translation>
    </message>
    <message>
        <source>The row came from line %1 of %2. That file has been moved, or was pushed from elsewhere. Open it, and then choose the row again.</source>
        <translation>La fila procede de la línea %1 de %2. Ese archivo se ha movido o se envió desde otro lugar. Ábralo y vuelva a elegir la fila.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>%1 is not as it was when it was pushed, so line %2 may now hold another record.</source>
        <translation>%1 ya no está como cuando se envió, así que la línea %2 puede contener ahora otro registro.</translation>
    </message>
    <message>
        <source>Save selected as one f&amp;ile…</source>
        <translation>Guardar la selección en un arch&amp;ivo…</translation>
    </message>
    <message>
        <source>Combine the selected files by column name, with a column for each record’s file</source>
        <translation>Combinar los archivos seleccionados por nombre de columna, con una columna para el origen</translation>
    </message>
</context>
<context>
    <name>rowmend::Marks</name>
    <message>
        <source>%1 · %2 held back</source>
        <translation>%1 · retenidos: %2</translation>
    </message>
    <message>
        <source>%1, seen</source>
        <translation>%1, visto</translation>
    </message>
</context>
<context>
    <name>rowmend::Messages</name>
    <message>
        <source>No way to send alerts is set up. Add [alerts] to %1.</source>
        <translation>No hay ninguna vía configurada para enviar alertas. Añada [alerts] a %1.</translation>
    </message>
    <message>
        <source>No alert has been raised.</source>
        <translation>No se ha generado ninguna alerta.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Raw lines</source>
        <translation>Líneas orig.</translation>
    </message>
    <message>
        <source>Records out</source>
        <translation>Reg. de salida</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Reparado</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenido</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Cargado</translation>
    </message>
    <message>
        <source>In all: files %1, raw lines %2, records out %3 (healed %4), rows loaded %5. Files that need attention: %6.</source>
        <translation>En total: archivos %1, líneas originales %2, registros de salida %3 (reparados %4), filas cargadas %5. Archivos que requieren atención: %6.</translation>
    </message>
    <message>
        <source>The counts of run %1 of %2 do not add up.</source>
        <translation>Los recuentos de la ejecución %1 de %2 no cuadran.</translation>
    </message>
    <message>
        <source>Alert “%1”. %2</source>
        <translation>Alerta «%1». %2</translation>
    </message>
    <message>
        <source>No runs yet. Each push is recorded here.</source>
        <translation>Aún no hay ejecuciones. Cada envío constará aquí.</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>Ninguna ejecución coincide.</translation>
    </message>
    <message>
        <source>This workspace has streamed nothing to table %1.</source>
        <translation>Este espacio de trabajo no ha transmitido nada a la tabla %1.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>The error table has no open rows. Dealt with: %1.</source>
        <translation>La tabla de errores no tiene filas pendientes. Resueltas: %1.</translation>
    </message>
    <message>
        <source>Wrote %1. Check and correct each “row” in it, and then run rowmend channel reinsert on it.</source>
        <translation>Se escribió %1. Compruebe y corrija cada «row» que contiene, y después ejecute rowmend channel reinsert con él.</translation>
    </message>
    <message>
        <source>Error logging is on.</source>
        <translation>El registro de errores está activado.</translation>
    </message>
    <message>
        <source>Dismissed rows never reach the table.</source>
        <translation>Las filas descartadas nunca llegan a la tabla.</translation>
    </message>
    <message>
        <source>Rows dismissed: %1.</source>
        <translation>Filas descartadas: %1.</translation>
    </message>
    <message>
        <source>Not every id is that of an open row. List them with rowmend channel errors.</source>
        <translation>No todos los identificadores son de una fila abierta. Consúltelos con rowmend channel errors.</translation>
    </message>
    <message>
        <source>The audit has no delivery in the last 30 days to go by. Give --gb-per-day and --runs-per-day.</source>
        <translation>La auditoría no tiene entregas de los últimos 30 días en las que basarse. Indique --gb-per-day y --runs-per-day.</translation>
    </message>
    <message>
        <source>Credits a day (GB: %1, runs: %2):</source>
        <translation>Créditos al día (GB: %1, ejecuciones: %2):</translation>
    </message>
    <message>
        <source>This drops table %1 if it is empty.</source>
        <translation>Esto elimina la tabla %1 si está vacía.</translation>
    </message>
    <message>
        <source>Table %1 has been dropped.</source>
        <translation>Se eliminó la tabla %1.</translation>
    </message>
    <message>
        <source>This deletes the rows that table %1 had from %2 (%3), and any restaged from them.</source>
        <translation>Esto elimina las filas que la tabla %1 recibió de %2 (%3) y las reprocesadas a partir de ellas.</translation>
    </message>
    <message>
        <source>Withdrawn. Rows deleted: %1.</source>
        <translation>Entrega retirada. Filas eliminadas: %1.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>ODBC drivers: %1</source>
        <translation>Controladores ODBC: %1</translation>
    </message>
    <message>
        <source>ODBC data sources: %1</source>
        <translation>Orígenes de datos ODBC: %1</translation>
    </message>
    <message>
        <source>Type the secret, or nothing to remove it, and press Enter.</source>
        <translation>Escriba el secreto, o nada para eliminarlo, y pulse Intro.</translation>
    </message>
    <message>
        <source>To use it, add keychain = true to the destination.</source>
        <translation>Para usarlo, añada keychain = true al destino.</translation>
    </message>
    <message>
        <source>The held-back records are in %1.</source>
        <translation>Los registros retenidos están en %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>The pipe has had no file in the last 14 days.</source>
        <translation>El pipe no ha recibido archivos en los últimos 14 días.</translation>
    </message>
    <message>
        <source>To heal a skipped or ignored file and deliver it under a new name, run rowmend pipe restage FILE.</source>
        <translation>Para reparar un archivo omitido o ignorado y entregarlo con otro nombre, ejecute rowmend pipe restage ARCHIVO.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>All its rows have now been loaded.</source>
        <translation>Ya se han cargado todas sus filas.</translation>
    </message>
    <message>
        <source>Fetched it to %1.</source>
        <translation>Se descargó en %1.</translation>
    </message>
    <message>
        <source>The pipe is paused.</source>
        <translation>El pipe está en pausa.</translation>
    </message>
    <message>
        <source>The pipe is resumed.</source>
        <translation>El pipe se ha reanudado.</translation>
    </message>
    <message>
        <source>No delivery is under way.</source>
        <translation>No hay ninguna entrega en camino.</translation>
    </message>
    <message>
        <source>The remaining files were not pushed.</source>
        <translation>Los archivos restantes no se enviaron.</translation>
    </message>
    <message>
        <source>--replaces takes one file, and does not go with --mode replace.</source>
        <translation>--replaces admite un solo archivo y no se combina con --mode replace.</translation>
    </message>
    <message>
        <source>No recipes yet. Save one with: rowmend recipe save NAME FILE</source>
        <translation>Aún no hay recetas. Guarde una con: rowmend recipe save NOMBRE ARCHIVO</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Header rows in table %1: %2</source>
        <translation>Filas de encabezado en la tabla %1: %2</translation>
    </message>
    <message>
        <source>This deletes them from the table.</source>
        <translation>Esto las elimina de la tabla.</translation>
    </message>
    <message>
        <source>Rows deleted: %1.</source>
        <translation>Filas eliminadas: %1.</translation>
    </message>
    <message>
        <source>New rejected rows fetched: %1.</source>
        <translation>Nuevas filas rechazadas obtenidas: %1.</translation>
    </message>
    <message>
        <source>Wrote %1. Mend its lines in place, or in the window, and then run rowmend restage on it.</source>
        <translation>Se escribió %1. Corrija sus líneas sin moverlas, o en la ventana, y luego ejecute rowmend restage con ese archivo.</translation>
    </message>
    <message>
        <source>--in-warehouse needs --recipe and at least one file.</source>
        <translation>--in-warehouse requiere --recipe y al menos un archivo.</translation>
    </message>
    <message>
        <source>%1 is not a file of rejected rows, or its .origins.json is no longer beside it. Fetch them with rowmend rejects.</source>
        <translation>%1 no es un archivo de filas rechazadas, o su .origins.json ya no está junto a él. Obténgalas con rowmend rejects.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. To go ahead, add --yes.</source>
        <translation>No se cambió nada. Para continuar, añada --yes.</translation>
    </message>
    <message>
        <source>Type yes to go ahead.</source>
        <extracomment>The word &quot;yes&quot; stays English.</extracomment>
        <translation>Escriba yes para continuar.</translation>
    </message>
    <message>
        <source>%1: raw lines %2, records out %3 (healed %4), to review %5, quarantined %6, dropped lines %7</source>
        <translation>%1: líneas originales %2, registros de salida %3 (reparados %4), por revisar %5, en cuarentena %6, líneas descartadas %7</translation>
    </message>
    <message>
        <source>The file&apos;s columns have drifted from its recipe&apos;s (%1).</source>
        <translation>Las columnas del archivo han cambiado respecto a las de su receta (%1).</translation>
    </message>
    <message>
        <source>The first answer is used here, but a push waits until you give one.</source>
        <translation>Aquí se usa la primera respuesta, pero un envío esperará hasta que dé una.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>No watch is saved. Add one with rowmend watch DIR --save.</source>
        <translation>No hay ninguna vigilancia guardada. Añada una con rowmend watch CARPETA --save.</translation>
    </message>
    <message>
        <source>Nothing new is ready.</source>
        <translation>No hay nada nuevo listo.</translation>
    </message>
    <message>
        <source>Looking after the saved watches.</source>
        <translation>Atendiendo las vigilancias guardadas.</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>Vigilando %1.</translation>
    </message>
    <message>
        <source>Its schedule is next due at %1.</source>
        <translation>Próxima vez según su horario: %1.</translation>
    </message>
    <message>
        <source>Stopped. The next start goes on from here.</source>
        <translation>Detenido. El próximo inicio continuará desde aquí.</translation>
    </message>
    <message>
        <source>Saved. %1 is watched while the window is open, or rowmend watch --saved runs.</source>
        <translation>Guardado. %1 se vigila mientras la ventana esté abierta o se ejecute rowmend watch --saved.</translation>
    </message>
    <message>
        <source>%1 is no longer watched.</source>
        <translation>%1 ya no se vigila.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none: see rowmend --help.</source>
        <translation>No hay ninguna pantalla en la que abrir la ventana. Los subcomandos no la necesitan: consulte rowmend --help.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrada estándar</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Conexión establecida con %1.</translation>
    </message>
    <message>
        <source>The stage %1 can be reached.</source>
        <translation>El stage %1 está accesible.</translation>
    </message>
    <message>
        <source>empty, but required</source>
        <translation>vacío, pero obligatorio</translation>
    </message>
    <message>
        <source>not of its type</source>
        <translation>de otro tipo</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>demasiado largo</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>demasiado grande</translation>
    </message>
    <message>
        <source>too precise, and would be rounded</source>
        <translation>demasiado preciso; se redondearía</translation>
    </message>
    <message>
        <source>not kept as it is written by that type</source>
        <translation>ese tipo no lo guardaría tal como está escrito</translation>
    </message>
    <message>
        <source>written with a character that the database cannot store</source>
        <translation>escrito con un carácter que la base de datos no puede guardar</translation>
    </message>
    <message>
        <source>a value that is too long</source>
        <translation>un valor demasiado largo</translation>
    </message>
    <message>
        <source>an empty value where one is required</source>
        <translation>un valor vacío donde se exige uno</translation>
    </message>
    <message>
        <source>a duplicate key</source>
        <translation>una clave duplicada</translation>
    </message>
    <message>
        <source>a value that does not fit its type</source>
        <translation>un valor que no encaja con su tipo</translation>
    </message>
    <message>
        <source>a constraint of the table</source>
        <translation>una restricción de la tabla</translation>
    </message>
    <message>
        <source>a missing permission</source>
        <translation>falta un permiso</translation>
    </message>
    <message>
        <source>details only in Rowmend&apos;s own audit</source>
        <translation>detalles solo en la auditoría propia de Rowmend</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>The push was cut off before it finished. Push the file again: no record will arrive twice.</source>
        <translation>El envío se interrumpió antes de terminar. Vuelva a enviar el archivo: ningún registro llegará dos veces.</translation>
    </message>
    <message>
        <source>An alert was not sent, and will be tried again. %1</source>
        <translation>Una alerta no se envió y se volverá a intentar. %1</translation>
    </message>
    <message>
        <source>A test of the alerts</source>
        <translation>Una prueba de las alertas</translation>
    </message>
    <message>
        <source>Alerts from Rowmend reach you. Nothing is wrong.</source>
        <translation>Las alertas de Rowmend le llegan. No hay ningún problema.</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Snowflake&apos;s e-mail</source>
        <translation>Correo de Snowflake</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Escritorio</translation>
    </message>
    <message>
        <source>%1: sent.</source>
        <translation>%1: enviada.</translation>
    </message>
    <message>
        <source>%1: not sent. %2</source>
        <translation>%1: sin enviar. %2</translation>
    </message>
    <message>
        <source>%1: not tried yet.</source>
        <translation>%1: aún no se ha intentado.</translation>
    </message>
    <message>
        <source>No line was read.</source>
        <translation>No se leyó ninguna línea.</translation>
    </message>
    <message>
        <source>Raw lines %1, records out %2 (healed %3), to review %4, quarantined %5, loaded %6, rejected %7.</source>
        <translation>Líneas originales %1, registros de salida %2 (reparados %3), por revisar %4, en cuarentena %5, cargados %6, rechazados %7.</translation>
    </message>
    <message>
        <source>Open the file in Rowmend and compare its columns. Nothing was loaded.</source>
        <translation>Abra el archivo en Rowmend y compare sus columnas. No se cargó nada.</translation>
    </message>
    <message>
        <source>Nothing was loaded. Compare the file with what the table accepts, and push it again.</source>
        <translation>No se cargó nada. Compare el archivo con lo que acepta la tabla y envíelo de nuevo.</translation>
    </message>
    <message>
        <source>Nothing was loaded. Ask for the file again.</source>
        <translation>No se cargó nada. Pida el archivo de nuevo.</translation>
    </message>
    <message>
        <source>Recover the rejected rows as the error says. The others were delivered.</source>
        <translation>Recupere las filas rechazadas como indica el error. Las demás se entregaron.</translation>
    </message>
    <message>
        <source>Mend the cause, and push the file again. A watch tries again by itself where the cause may pass.</source>
        <translation>Corrija la causa y vuelva a enviar el archivo. Si la causa puede ser pasajera, la vigilancia lo reintenta por sí sola.</translation>
    </message>
    <message>
        <source>The whole file waits for a choice. Open it in Rowmend.</source>
        <translation>Todo el archivo espera una decisión. Ábralo en Rowmend.</translation>
    </message>
    <message>
        <source>It has %1 records, where the feed&apos;s files usually have about %2.</source>
        <translation>Tiene %1 registros, cuando los archivos de la fuente suelen tener unos %2.</translation>
    </message>
    <message>
        <source>The files there were not processed.</source>
        <translation>No se procesaron los archivos que hay allí.</translation>
    </message>
    <message>
        <source>Make it readable again. The watch then goes on by itself.</source>
        <translation>Haga que se pueda leer de nuevo. La vigilancia continuará por sí sola.</translation>
    </message>
    <message>
        <source>It has had no file yet.</source>
        <translation>Aún no ha recibido ningún archivo.</translation>
    </message>
    <message>
        <source>Its last file, %1, came at %2 with %3 records.</source>
        <translation>Su último archivo, %1, llegó el %2 con %3 registros.</translation>
    </message>
    <message>
        <source>A file of feed “%1” was due by %2.</source>
        <translation>Se esperaba un archivo de la fuente «%1» antes del %2.</translation>
    </message>
    <message>
        <source>Ask its producer, and check that it still arrives where it is watched for, and under the same name.</source>
        <translation>Pregunte a quien lo genera y compruebe que sigue llegando al lugar vigilado y con el mismo nombre.</translation>
    </message>
    <message>
        <source>Too broken</source>
        <translation>Muy dañado</translation>
    </message>
    <message>
        <source>Load failed</source>
        <translation>Carga fallida</translation>
    </message>
    <message>
        <source>Records held back</source>
        <translation>Registros retenidos</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Cambio de columnas</translation>
    </message>
    <message>
        <source>Pipe stalled</source>
        <translation>Pipe atascado</translation>
    </message>
    <message>
        <source>Channel invalid</source>
        <translation>Canal no válido</translation>
    </message>
    <message>
        <source>Feed is late</source>
        <translation>Fuente con retraso</translation>
    </message>
    <message>
        <source>Unusual size</source>
        <translation>Tamaño inusual</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Archivo: %1</translation>
    </message>
    <message>
        <source>Table: %1 in %2</source>
        <translation>Tabla: %1 en %2</translation>
    </message>
    <message>
        <source>Counts: %1</source>
        <translation>Recuentos: %1</translation>
    </message>
    <message>
        <source>First error: %1</source>
        <translation>Primer error: %1</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Siguiente paso: %1</translation>
    </message>
    <message>
        <source>The server refused these recipients: %1.</source>
        <translation>El servidor rechazó a estos destinatarios: %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Changed since delivery</source>
        <translation>Cambió tras la entrega</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Sin cargar</translation>
    </message>
    <message>
        <source>What became of each line</source>
        <translation>Qué pasó con cada línea</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>En cuarentena</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>The records in those lines</source>
        <translation>Los registros de esas líneas</translation>
    </message>
    <message>
        <source>Records found</source>
        <translation>Registros encontrados</translation>
    </message>
    <message>
        <source>Out, clean</source>
        <translation>De salida, correctos</translation>
    </message>
    <message>
        <source>Out, healed</source>
        <translation>De salida, reparados</translation>
    </message>
    <message>
        <source>Held back to review</source>
        <translation>Retenidos por revisar</translation>
    </message>
    <message>
        <source>Held back in quarantine</source>
        <translation>Retenidos en cuarentena</translation>
    </message>
    <message>
        <source>Where the records went</source>
        <translation>Adónde fueron los registros</translation>
    </message>
    <message>
        <source>Rejected by the table</source>
        <translation>Rechazados por la tabla</translation>
    </message>
    <message>
        <source>Delivered earlier</source>
        <translation>Entregados antes</translation>
    </message>
    <message>
        <source>pipeline_audit_log was not updated, and will be with the next push. %1</source>
        <translation>pipeline_audit_log no se actualizó; se actualizará con el próximo envío. %1</translation>
    </message>
    <message>
        <source>Nothing is held back any more, so %1 was removed.</source>
        <translation>Ya no se retiene nada, así que se eliminó %1.</translation>
    </message>
    <message>
        <source>The records that were held back earlier are now in %1.</source>
        <translation>Los registros retenidos antes están ahora en %1.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Líneas %1 a %2</translation>
    </message>
    <message>
        <source>Put double quotes around each value that holds the delimiter or a line break.</source>
        <translation>Ponga entre comillas dobles cada valor que contenga el delimitador o un salto de línea.</translation>
    </message>
    <message>
        <source>Quote single values, not whole lines, and write each quote mark inside a value twice.</source>
        <translation>Entrecomille valores individuales, no líneas enteras, y duplique cada comilla que haya dentro de un valor.</translation>
    </message>
    <message>
        <source>Write one field for each column on every line, empty ones too, with the same delimiter throughout.</source>
        <translation>Escriba en cada línea un campo por columna, incluidos los vacíos, siempre con el mismo delimitador.</translation>
    </message>
    <message>
        <source>Write each record on one line, and remove any limit on the length of a line.</source>
        <translation>Escriba cada registro en una sola línea y quite cualquier límite a la longitud de las líneas.</translation>
    </message>
    <message>
        <source>Send messages and warnings elsewhere than the records, and check that the export finished.</source>
        <translation>Envíe los mensajes y avisos a un lugar distinto de los registros y compruebe que la exportación terminó.</translation>
    </message>
    <message>
        <source>Write each type of record to a file of its own.</source>
        <translation>Escriba cada tipo de registro en su propio archivo.</translation>
    </message>
    <message>
        <source>Write the header as one row, with a name for each column.</source>
        <translation>Escriba el encabezado en una sola fila, con un nombre para cada columna.</translation>
    </message>
    <message>
        <source>Write every column for every record, in the order of the header.</source>
        <translation>Escriba todas las columnas de cada registro, en el orden del encabezado.</translation>
    </message>
    <message>
        <source>End every record with a line break, and let only one program write to the file at a time.</source>
        <translation>Termine cada registro con un salto de línea y no deje que más de un programa escriba en el archivo a la vez.</translation>
    </message>
    <message>
        <source>Write the whole file as UTF-8, and decode each source once, in its own encoding.</source>
        <translation>Escriba todo el archivo en UTF-8 y decodifique cada origen una sola vez, con su propia codificación.</translation>
    </message>
    <message>
        <source>Write the header once, at the top, and start a new file when the columns change.</source>
        <translation>Escriba el encabezado una sola vez, al principio, y empiece un archivo nuevo cuando cambien las columnas.</translation>
    </message>
    <message>
        <source>Export the header and the records alone, without the lines of a printed report.</source>
        <translation>Exporte solo el encabezado y los registros, sin las líneas propias de un informe impreso.</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>To prevent this: %1</source>
        <translation>Para evitarlo: %1</translation>
    </message>
    <message>
        <source>Found on lines %1</source>
        <translation>En las líneas %1</translation>
    </message>
    <message>
        <source>Dropped lines</source>
        <translation>Líneas descartadas</translation>
    </message>
    <message>
        <source>Findings in %1</source>
        <translation>Hallazgos en %1</translation>
    </message>
    <message>
        <source>Nothing is wrong with this file.</source>
        <translation>Este archivo no tiene problemas.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>language code</comment>
        <extracomment>The code of the language that this catalogue is in.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>SQL would hold back more than 50,000 lines. Push this file from the desktop instead.</source>
        <translation>SQL retendría más de 50&#xa0;000 líneas. Envíe este archivo desde el escritorio.</translation>
    </message>
    <message>
        <source>The unloaded records are still in %1.</source>
        <translation>Los registros descargados siguen en %1.</translation>
    </message>
    <message>
        <source>Held back by its push: %1</source>
        <extracomment>%1 is a kind of damage, such as &quot;Cut short&quot;.</extracomment>
        <translation>Retenido en su envío: %1</translation>
    </message>
    <message>
        <source>The compressed stream breaks off inside this record</source>
        <translation>El flujo comprimido se interrumpe dentro de este registro</translation>
    </message>
    <message>
        <source>The record is cut short inside a value</source>
        <translation>El registro está truncado dentro de un valor</translation>
    </message>
    <message>
        <source>The record is cut short, with %1 of %2 fields</source>
        <translation>El registro está truncado, con %1 de %2 campos</translation>
    </message>
    <message>
        <source>The record looks whole, but a line beside it may be part of it</source>
        <translation>El registro parece completo, pero una línea contigua podría formar parte de él</translation>
    </message>
    <message>
        <source>A line break inside %1 split one record over %2 lines</source>
        <translation>Un salto de línea dentro de %1 partió un registro en %2 líneas</translation>
    </message>
    <message>
        <source>The record has %1 fields instead of %2, and the surplus reads as text inside %3</source>
        <translation>El registro tiene %1 campos en vez de %2, y lo que sobra parece texto de %3</translation>
    </message>
    <message>
        <source>The record has %1 fields instead of %2, and the surplus beside %3 is empty</source>
        <translation>El registro tiene %1 campos en vez de %2, y lo que sobra junto a %3 está vacío</translation>
    </message>
    <message>
        <source>The record lacks the delimiter that frames all the others</source>
        <translation>Al registro le falta el delimitador que enmarca todos los demás</translation>
    </message>
    <message>
        <source>The record has %1 of %2 fields, as if the delimiter after %3 was lost</source>
        <translation>El registro tiene %1 de %2 campos, como si se hubiera perdido el delimitador tras %3</translation>
    </message>
    <message>
        <source>The quotes on this line do not pair up</source>
        <translation>Las comillas de esta línea no están emparejadas</translation>
    </message>
    <message>
        <source>A quote mark in %1 is not doubled or not closed</source>
        <translation>Una comilla de %1 no está duplicada o no se cierra</translation>
    </message>
    <message>
        <source>The line holds bytes that its encoding does not define</source>
        <translation>La línea contiene bytes que su codificación no define</translation>
    </message>
    <message>
        <source>The line is written in %1, unlike the rest</source>
        <translation>La línea está escrita en %1, a diferencia del resto</translation>
    </message>
    <message>
        <source>The header does not read as %1 names, the number of columns in the records</source>
        <translation>El encabezado no se lee como %1 nombres, que es el número de columnas de los registros</translation>
    </message>
    <message>
        <source>The line reads as a trailer</source>
        <translation>La línea parece un cierre de archivo</translation>
    </message>
    <message>
        <source>The line is a trailer with a record count of %1</source>
        <translation>La línea es un cierre de archivo con un recuento de registros de %1</translation>
    </message>
    <message>
        <source>The record has %1 of %2 fields, and what is missing cannot be told</source>
        <translation>El registro tiene %1 de %2 campos, y no se puede saber qué falta</translation>
    </message>
    <message>
        <source>The record has %1 fields instead of %2, and no column plainly owns the surplus</source>
        <translation>El registro tiene %1 campos en vez de %2, y lo que sobra no pertenece claramente a ninguna columna</translation>
    </message>
    <message>
        <source>The record stands under a header with other columns (%1)</source>
        <translation>El registro está bajo un encabezado con otras columnas (%1)</translation>
    </message>
    <message>
        <source>A header with other columns starts here (%1)</source>
        <translation>Aquí empieza un encabezado con otras columnas (%1)</translation>
    </message>
    <message>
        <source>The record was wrapped at %1 characters</source>
        <translation>El registro se partió a los %1 caracteres</translation>
    </message>
    <message>
        <source>The text in %1 runs on in a row that is otherwise empty</source>
        <translation>El texto de %1 continúa en una fila que por lo demás está vacía</translation>
    </message>
    <message>
        <source>From %1 on, some values seem to stand in the wrong columns</source>
        <translation>A partir de %1, algunos valores parecen estar en columnas equivocadas</translation>
    </message>
    <message>
        <source>Like many others, the line ends after exactly %1 characters, so its end may be lost</source>
        <translation>Como muchas otras, la línea termina tras exactamente %1 caracteres, así que puede faltar su final</translation>
    </message>
    <message>
        <source>Rowmend found nothing wrong with the record</source>
        <translation>Rowmend no encontró ningún problema en el registro</translation>
    </message>
    <message>
        <source>check that each name stands above its own values</source>
        <translation>compruebe que cada nombre esté sobre sus propios valores</translation>
    </message>
    <message>
        <source>it was mended</source>
        <translation>se corrigió</translation>
    </message>
    <message>
        <source>its rows are joined</source>
        <translation>se unen sus filas</translation>
    </message>
    <message>
        <source>it is dropped</source>
        <translation>se descarta</translation>
    </message>
    <message>
        <source>its lines are joined with nothing between them</source>
        <translation>sus líneas se unen sin nada entre ellas</translation>
    </message>
    <message>
        <source>the two rows are joined</source>
        <translation>se unen las dos filas</translation>
    </message>
    <message>
        <source>each pair is read as one</source>
        <translation>cada par se lee como una sola</translation>
    </message>
    <message>
        <source>they are joined, since every field then fits its column</source>
        <translation>se unen, porque así cada campo encaja en su columna</translation>
    </message>
    <message>
        <source>they are parted where both values fit their columns</source>
        <translation>se separan donde ambos valores encajan en sus columnas</translation>
    </message>
    <message>
        <source>it is converted to UTF-8</source>
        <translation>se convierte a UTF-8</translation>
    </message>
    <message>
        <source>it is taken off the end of the record</source>
        <translation>se quita del final del registro</translation>
    </message>
    <message>
        <source>the values are kept without them</source>
        <translation>se conservan solo los valores</translation>
    </message>
    <message>
        <source>it is mended, as asked</source>
        <translation>se corrige, como se pidió</translation>
    </message>
    <message>
        <source>it is mended, since no other reading fits the columns</source>
        <translation>se corrige, porque ninguna otra lectura encaja en las columnas</translation>
    </message>
    <message>
        <source>a saved decision no longer fits these lines, so they are quarantined</source>
        <translation>una decisión guardada ya no encaja con estas líneas, así que quedan en cuarentena</translation>
    </message>
    <message>
        <source>%1 accepted all suggestions like this one</source>
        <translation>%1 aceptó todas las sugerencias como esta</translation>
    </message>
    <message>
        <source>recipe “%1” accepts suggestions like this one</source>
        <translation>la receta «%1» acepta las sugerencias como esta</translation>
    </message>
    <message>
        <source>a value would then not fit its column, so it is held back for review</source>
        <translation>un valor no encajaría entonces en su columna, así que se retiene para su revisión</translation>
    </message>
    <message>
        <source>no other record needed this repair, so it is held back for review</source>
        <translation>ningún otro registro necesitó esta reparación, así que se retiene para revisión</translation>
    </message>
    <message>
        <source>that is not certain, so it is held back for review</source>
        <translation>no hay certeza, así que se retiene para su revisión</translation>
    </message>
    <message>
        <source>%1 dropped it</source>
        <translation>se descartó por decisión de %1</translation>
    </message>
    <message>
        <source>%1 edited it</source>
        <translation>%1 editó el contenido</translation>
    </message>
    <message>
        <source>the suggestion is accepted, as asked</source>
        <translation>se acepta la sugerencia, como se pidió</translation>
    </message>
    <message>
        <source>%1 kept it as a record</source>
        <translation>se conserva como registro por decisión de %1</translation>
    </message>
    <message>
        <source>%1 accepted this reading</source>
        <translation>%1 aceptó esta lectura</translation>
    </message>
    <message>
        <source>%1 quarantined it</source>
        <translation>queda en cuarentena por decisión de %1</translation>
    </message>
    <message>
        <source>that repair is turned off, so it is quarantined</source>
        <translation>esa reparación está desactivada, así que queda en cuarentena</translation>
    </message>
    <message>
        <source>it is quarantined</source>
        <translation>queda en cuarentena</translation>
    </message>
    <message>
        <source>that repair is turned off, so it stays</source>
        <translation>esa reparación está desactivada, así que se conserva</translation>
    </message>
    <message>
        <source>%1 chose to read this as one record, and it has a field for each column.</source>
        <translation>%1 decidió leer esto como un solo registro, y tiene un campo por columna.</translation>
    </message>
    <message>
        <source>This was left over when %1 cut the lines anew. It has a field for each column, and is held back for review.</source>
        <translation>Esto sobró cuando %1 volvió a dividir las líneas. Tiene un campo por columna y se retiene para su revisión.</translation>
    </message>
    <message>
        <source>As %1 cut the lines, the record holds bytes that are not text. It is quarantined until it is edited.</source>
        <translation>Tal como %1 dividió las líneas, el registro contiene bytes que no son texto. Queda en cuarentena hasta que se edite.</translation>
    </message>
    <message>
        <source>As %1 cut the lines, the record has %2 fields instead of %3. It is quarantined until it is joined, split or edited to fit.</source>
        <translation>Tal como %1 dividió las líneas, el número de campos del registro es %2 en vez de %3. Queda en cuarentena hasta que se una, divida o edite para que encaje.</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <extracomment>What is wrong with some lines; what became of them.</extracomment>
        <translation>%1; %2.</translation>
    </message>
    <message>
        <source>Drop the line</source>
        <translation>Descartar la línea</translation>
    </message>
    <message>
        <source>Deliver the record as edited</source>
        <translation>Entregar el registro tal como se editó</translation>
    </message>
    <message>
        <source>Deliver the record without the text before it</source>
        <translation>Entregar el registro sin el texto que lo precede</translation>
    </message>
    <message>
        <source>Deliver the record without the inserted text</source>
        <translation>Entregar el registro sin el texto insertado</translation>
    </message>
    <message>
        <source>Split it at the other delimiter</source>
        <translation>Dividir por el otro delimitador</translation>
    </message>
    <message>
        <source>Keep it as a record</source>
        <translation>Conservar como registro</translation>
    </message>
    <message>
        <source>Deliver the record as shown</source>
        <translation>Entregar el registro tal como se muestra</translation>
    </message>
    <message>
        <source>Join the lines inside %1: “%2”</source>
        <translation>Unir las líneas dentro de %1: «%2»</translation>
    </message>
    <message>
        <source>Keep the delimiter inside %1: “%2”</source>
        <translation>Conservar el delimitador dentro de %1: «%2»</translation>
    </message>
    <message>
        <source>Leave out the empty field beside %1</source>
        <translation>Excluir el campo vacío junto a %1</translation>
    </message>
    <message>
        <source>Part %1 “%2” from %3 “%4”</source>
        <translation>Separar %1 «%2» de %3 «%4»</translation>
    </message>
    <message>
        <source>Read %1 as “%2”</source>
        <translation>Leer %1 como «%2»</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>These are rejected rows of table %1 in %2, and a push restages them there.</source>
        <translation>Son filas rechazadas de la tabla %1 de %2, y al enviarlas se reprocesan allí.</translation>
    </message>
    <message>
        <source>Using the settings that were chosen for this file.</source>
        <translation>Se usan los ajustes elegidos para este archivo.</translation>
    </message>
    <message>
        <source>Using recipe “%1”, as changed for this file.</source>
        <translation>Se usa la receta «%1», con cambios para este archivo.</translation>
    </message>
    <message>
        <source>Using recipe “%1”.</source>
        <translation>Se usa la receta «%1».</translation>
    </message>
    <message>
        <source>Records that share a rejected row with one that is held back, or with none at all, are not sent: %1. Decide on the rest of their lines first.</source>
        <translation>No se envían los registros que comparten una fila rechazada con uno retenido, o que no corresponden a ninguna: %1. Decida antes sobre el resto de sus líneas.</translation>
    </message>
    <message>
        <source>None of these rejected rows is ready to be restaged. Review them first.</source>
        <translation>Ninguna de estas filas rechazadas está lista para reprocesarse. Revíselas antes.</translation>
    </message>
    <message>
        <source>The file is incomplete: its compressed stream breaks off, so records are missing at the end. Ask for the file again.</source>
        <translation>El archivo está incompleto: su flujo comprimido se interrumpe, así que faltan registros al final. Pida el archivo de nuevo.</translation>
    </message>
    <message>
        <source>The file is incomplete: its trailer gives a record count of %1, but it holds %2. Ask for the file again.</source>
        <translation>El archivo está incompleto: su línea de cierre da un recuento de registros de %1, pero contiene %2. Pida el archivo de nuevo.</translation>
    </message>
    <message>
        <source>%1 of %2, rows: %3</source>
        <extracomment>%1 is a file, %2 a time and %3 a number.</extracomment>
        <translation>%1 del %2, filas: %3</translation>
    </message>
    <message>
        <source>%1, delivery %2</source>
        <translation>%1, entrega %2</translation>
    </message>
    <message>
        <source>The rows of this content have been taken out of table %1. Push it yourself if they are to come back.</source>
        <translation>Las filas de este contenido se retiraron de la tabla %1. Envíelo usted si deben volver.</translation>
    </message>
    <message>
        <source>Table %1 has had a newer snapshot since, which this one would replace. Push it yourself if that is right.</source>
        <translation>La tabla %1 ya recibió una instantánea más reciente, a la que esta reemplazaría. Envíela usted si eso es lo correcto.</translation>
    </message>
    <message>
        <source>Skipped: table %1 keeps the rows that it had from this file name.</source>
        <translation>Omitido: la tabla %1 conserva las filas que recibió de un archivo con este nombre.</translation>
    </message>
    <message>
        <source>Already delivered to table %1: nothing is added.</source>
        <translation>Ya se entregó a la tabla %1: no se añade nada.</translation>
    </message>
    <message>
        <source>The push was cancelled, and the table is as it was.</source>
        <translation>Se canceló el envío, y la tabla no cambió.</translation>
    </message>
    <message>
        <source>Its rows were withdrawn from table %1 on %2 (%3).</source>
        <extracomment>%2 is a time, and %3 a login or &quot;automatic&quot;.</extracomment>
        <translation>Sus filas se sacaron de la tabla %1 el %2 (%3).</translation>
    </message>
    <message>
        <source>Its rows have since been taken out of table %1.</source>
        <translation>Sus filas ya se retiraron de la tabla %1.</translation>
    </message>
    <message>
        <source>Loaded into table %1. Rows sent: %2. Rows counted there: %3.</source>
        <translation>Cargado en la tabla %1. Filas enviadas: %2. Filas contadas allí: %3.</translation>
    </message>
    <message>
        <source>Staged for table %1. Records: %2.</source>
        <translation>Subido al stage para la tabla %1. Registros: %2.</translation>
    </message>
    <message>
        <source>Rows removed: %1.</source>
        <translation>Filas quitadas: %1.</translation>
    </message>
    <message>
        <source>Held back: %1 to review, %2 quarantined.</source>
        <translation>Retenidos: %1 por revisar, %2 en cuarentena.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>DOS, Western European</source>
        <translation>DOS, Europa occidental</translation>
    </message>
    <message>
        <source>DOS, Central European</source>
        <translation>DOS, Europa central</translation>
    </message>
    <message>
        <source>Old Mac</source>
        <translation>Mac antiguo</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>The file has no column names</source>
        <translation>El archivo no tiene nombres de columna</translation>
    </message>
    <message>
        <source>Line %1 names the columns</source>
        <translation>La línea %1 nombra las columnas</translation>
    </message>
    <message>
        <source>Lines %1 to %2 together name the columns</source>
        <translation>Las líneas %1 a %2 nombran juntas las columnas</translation>
    </message>
    <message>
        <source>The first column has no name</source>
        <translation>La primera columna no tiene nombre</translation>
    </message>
    <message>
        <source>Column %1 has no name</source>
        <translation>La columna %1 no tiene nombre</translation>
    </message>
    <message>
        <source>%1 columns: the last ones are empty</source>
        <translation>%1 columnas: las últimas están vacías</translation>
    </message>
    <message>
        <source>%1 columns: some names belong together</source>
        <translation>%1 columnas: algunos nombres van juntos</translation>
    </message>
    <message>
        <source>%1 columns: the header is missing a name or a delimiter</source>
        <translation>%1 columnas: al encabezado le falta un nombre o un delimitador</translation>
    </message>
    <message>
        <source>%1 columns: some values hold the delimiter</source>
        <translation>%1 columnas: algunos valores contienen el delimitador</translation>
    </message>
    <message>
        <source>Which spelling is right?</source>
        <translation>¿Qué grafía es la correcta?</translation>
    </message>
    <message>
        <source>What separates the columns?</source>
        <translation>¿Qué separa las columnas?</translation>
    </message>
    <message>
        <source>Which values belong under which names?</source>
        <translation>¿Qué valores van bajo qué nombres?</translation>
    </message>
    <message>
        <source>Which lines name the columns?</source>
        <translation>¿Qué líneas nombran las columnas?</translation>
    </message>
    <message>
        <source>The file does not say its encoding, and its accented letters can be read in more than one way.</source>
        <translation>El archivo no indica su codificación, y sus letras acentuadas se pueden leer de más de una forma.</translation>
    </message>
    <message>
        <source>Two different delimiters each split the lines into even columns.</source>
        <translation>Dos delimitadores distintos dividen las líneas en columnas uniformes.</translation>
    </message>
    <message>
        <source>No delimiter splits the lines evenly, yet each line seems to hold several values.</source>
        <translation>Ningún delimitador divide las líneas de manera uniforme, pero cada línea parece contener varios valores.</translation>
    </message>
    <message>
        <source>The records have more values than the header has names.</source>
        <translation>Los registros tienen más valores que nombres el encabezado.</translation>
    </message>
    <message>
        <source>The header has more names than the records have values.</source>
        <translation>El encabezado tiene más nombres que valores los registros.</translation>
    </message>
    <message>
        <source>The first row could be a header, but it also looks like the records below it.</source>
        <translation>La primera fila podría ser un encabezado, pero también se parece a los registros que la siguen.</translation>
    </message>
    <message>
        <source>It is not clear where the header ends and the records begin.</source>
        <translation>No está claro dónde termina el encabezado y empiezan los registros.</translation>
    </message>
    <message>
        <source>There is text above the records, but no row that plainly names each column.</source>
        <translation>Hay texto encima de los registros, pero ninguna fila que nombre claramente cada columna.</translation>
    </message>
    <message>
        <source>Nothing: the file has one column</source>
        <translation>Nada: el archivo tiene una sola columna</translation>
    </message>
    <message>
        <source>The file waits for an answer: %1 %2 Open it in Rowmend to compare the answers, or give one (%3).</source>
        <extracomment>%1 is the question, %2 says why it is asked, and %3 lists flags.</extracomment>
        <translation>El archivo espera respuesta: %1 %2 Ábralo en Rowmend para comparar las respuestas, o indique una (%3).</translation>
    </message>
    <message>
        <source>No delimiter</source>
        <translation>Sin delimitador</translation>
    </message>
    <message>
        <source>Delimiter “%1”</source>
        <translation>Delimitador «%1»</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Ctrl-%1</source>
        <translation>Ctrl-%1</translation>
    </message>
    <message>
        <source>%1 records were wrapped at %2 characters.</source>
        <translation>%1 registros se partieron a los %2 caracteres.</translation>
    </message>
    <message>
        <source>%1 lines were cut at %2 characters, and the rest of each is lost.</source>
        <translation>%1 líneas se cortaron a los %2 caracteres, y el resto de cada una se perdió.</translation>
    </message>
    <message>
        <source>%1 records break at the same text, “%2”, which may not belong to them.</source>
        <translation>%1 registros se parten en el mismo texto, «%2», que quizá no les pertenece.</translation>
    </message>
    <message>
        <source>%1 records break after exactly %2 characters.</source>
        <translation>%1 registros se parten tras exactamente %2 caracteres.</translation>
    </message>
    <message>
        <source>%1 records are split over lines, many of them inside a number or a word.</source>
        <translation>%1 registros están partidos en varias líneas, muchos en medio de un número o una palabra.</translation>
    </message>
    <message>
        <source>From line %1 on, %2 records have a field too many.</source>
        <translation>A partir de la línea %1, %2 registros tienen un campo de más.</translation>
    </message>
    <message>
        <source>%1 records have a field too many, which may be a value of its own.</source>
        <translation>%1 registros tienen un campo de más, que puede ser un valor aparte.</translation>
    </message>
    <message>
        <source>%1 records have a field too many, and it is mostly “%2”.</source>
        <translation>%1 registros tienen un campo de más, que casi siempre es «%2».</translation>
    </message>
    <message>
        <source>From line %1 on, %2 records lack a field.</source>
        <translation>A partir de la línea %1, a %2 registros les falta un campo.</translation>
    </message>
    <message>
        <source>%1 records lack a field, which may have been left out.</source>
        <translation>A %1 registros les falta un campo, que pudo haberse omitido.</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Aplicado</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Señalado</translation>
    </message>
    <message>
        <source>Partly loaded</source>
        <translation>Carga parcial</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>En stage</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Already delivered</source>
        <translation>Ya entregado</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Requiere revisión</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Descomprimiendo</translation>
    </message>
    <message>
        <source>Inspecting</source>
        <translation>Inspeccionando</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation>Subiendo</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>Waiting for the database to answer the login</source>
        <translation>Esperando a que la base de datos responda al inicio de sesión</translation>
    </message>
    <message>
        <source>Waiting for the database</source>
        <translation>Esperando a la base de datos</translation>
    </message>
    <message>
        <source>Waiting for the server to answer</source>
        <translation>Esperando a que el servidor responda</translation>
    </message>
    <message>
        <source>Waiting for another job or program that is using this workspace</source>
        <translation>Esperando a otra tarea o programa que usa este espacio de trabajo</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Cargando</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>sin encabezado</translation>
    </message>
    <message>
        <source>header on lines %1 to %2</source>
        <translation>encabezado en las líneas %1 a %2</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>encabezado en la línea %1</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>una columna</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 columnas</translation>
    </message>
    <message>
        <source>Column “%1” is loaded as “%2”.</source>
        <translation>La columna «%1» se carga como «%2».</translation>
    </message>
    <message>
        <source>Records that earlier pushes had sent already: %1.</source>
        <translation>Registros que envíos anteriores ya habían enviado: %1.</translation>
    </message>
    <message>
        <source>Left out of the load: %1.</source>
        <translation>Se excluye de la carga: %1.</translation>
    </message>
    <message>
        <source>Column drift was accepted (%1).</source>
        <translation>Se aceptó el cambio de columnas (%1).</translation>
    </message>
    <message>
        <source>Table %1 lacks the columns that say where a row came from, so this load cannot be taken out again.</source>
        <translation>La tabla %1 carece de las columnas que indican el origen de cada fila, así que esta carga no se podrá retirar.</translation>
    </message>
    <message>
        <source>Column drift: most of the file&apos;s columns are unknown. It may have no header.</source>
        <translation>Cambio de columnas: la mayoría de las columnas del archivo son desconocidas. Puede que no tenga encabezado.</translation>
    </message>
    <message>
        <source>Another file of this replacement was not loaded, so table %1 is as it was.</source>
        <translation>Otro archivo de este reemplazo no se cargó, así que la tabla %1 queda como estaba.</translation>
    </message>
    <message>
        <source>Another file could not be read, and may be part of this replacement. Mend it or leave it out, and push again.</source>
        <translation>No se pudo leer otro archivo, que puede formar parte de este reemplazo. Corríjalo u omítalo, y vuelva a enviar.</translation>
    </message>
    <message>
        <source>Old parts were not cleared, and will be with the next push. %1</source>
        <translation>Las partes antiguas no se borraron; se borrarán con el próximo envío. %1</translation>
    </message>
    <message>
        <source>%1 would be empty, unlike the records nearby</source>
        <translation>%1 no tendría valor, a diferencia de los registros cercanos</translation>
    </message>
    <message>
        <source>%1 is then empty, as in %2 of %3 records nearby</source>
        <translation>%1 queda sin valor, como en %2 de %3 registros cercanos</translation>
    </message>
    <message>
        <source>%1 would be “%2”, but is empty nearby</source>
        <translation>%1 sería «%2», pero no tiene valor en los registros cercanos</translation>
    </message>
    <message>
        <source>%1 would be “%2”, not a number or date</source>
        <translation>%1 sería «%2», no un número ni una fecha</translation>
    </message>
    <message>
        <source>%1 would be “%2”, unlike its values nearby</source>
        <translation>%1 sería «%2», a diferencia de sus valores cercanos</translation>
    </message>
    <message>
        <source>%1 would be far longer than it is nearby</source>
        <translation>%1 tendría un valor mucho más largo que los cercanos</translation>
    </message>
    <message>
        <source>%1 is then a number or date, as it is nearby</source>
        <translation>%1 queda como número o fecha, igual que en los registros cercanos</translation>
    </message>
    <message>
        <source>%1 is then “%2”, as in other records</source>
        <translation>%1 queda como «%2», igual que en otros registros</translation>
    </message>
    <message>
        <source>%1 then has its usual form</source>
        <translation>%1 queda con su forma habitual</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1, pero %2</translation>
    </message>
    <message>
        <source>it takes too long to try</source>
        <translation>tarda demasiado en evaluarse</translation>
    </message>
    <message>
        <source>Line %1 reset</source>
        <translation>Línea %1 restablecida</translation>
    </message>
    <message>
        <source>Line %1 dropped</source>
        <translation>Línea %1 descartada</translation>
    </message>
    <message>
        <source>Record split above line %1</source>
        <translation>Registro dividido antes de la línea %1</translation>
    </message>
    <message>
        <source>Line %1 joined with its neighbour</source>
        <translation>Línea %1 unida a la contigua</translation>
    </message>
    <message>
        <source>Line %1 read as a record</source>
        <translation>Línea %1 leída como registro</translation>
    </message>
    <message>
        <source>Line %1 quarantined</source>
        <translation>Línea %1 puesta en cuarentena</translation>
    </message>
    <message>
        <source>Line %1 edited</source>
        <translation>Línea %1 editada</translation>
    </message>
    <message>
        <source>Line %1 accepted</source>
        <translation>Línea %1 aceptada</translation>
    </message>
    <message>
        <source>All suggestions like line %1 accepted (%2)</source>
        <translation>Aceptadas todas las sugerencias como la de la línea %1 (%2)</translation>
    </message>
    <message>
        <source>%1 records quarantined</source>
        <translation>%1 registros puestos en cuarentena</translation>
    </message>
    <message>
        <source>%1 records accepted</source>
        <translation>%1 registros aceptados</translation>
    </message>
    <message>
        <source>Decisions from line %1 on reset</source>
        <translation>Decisiones restablecidas a partir de la línea %1</translation>
    </message>
    <message>
        <source>Files queued: %1. Those staged before %2 were left out, since a COPY has loaded some of them.</source>
        <translation>Archivos en cola: %1. Se excluyeron los subidos al stage antes del %2, porque un COPY ya cargó algunos.</translation>
    </message>
    <message>
        <source>Files queued: %1. A refresh reaches back 7 days only, and passes over names that the pipe has seen.</source>
        <translation>Archivos en cola: %1. Una actualización solo abarca los últimos 7 días y pasa por alto los nombres que el pipe ya ha visto.</translation>
    </message>
    <message>
        <source>%1 seems not to be fully written, and is left for a later look.</source>
        <translation>%1 no parece haber terminado de escribirse y se deja para más tarde.</translation>
    </message>
    <message>
        <source>Snowpipe is cheaper, up to %1 GB a day.</source>
        <translation>Snowpipe es más barato, hasta %1 GB al día.</translation>
    </message>
    <message>
        <source>COPY is cheaper, from %1 GB a day on.</source>
        <translation>COPY es más barato, a partir de %1 GB al día.</translation>
    </message>
    <message>
        <source>With so many runs the warehouse never suspends, so COPY would cost no more than its 24 hours.</source>
        <translation>Con tantas ejecuciones el almacén nunca se suspende, así que COPY no costaría más que sus 24 horas.</translation>
    </message>
    <message>
        <source>This is not one valid JSON object with a key for each column.</source>
        <translation>Esto no es un único objeto JSON válido con una clave por columna.</translation>
    </message>
    <message>
        <source>Table %1 has no column “%2”. Rename the key, or take it out.</source>
        <translation>La tabla %1 no tiene la columna «%2». Cambie el nombre de la clave o quítela.</translation>
    </message>
    <message>
        <source>%1 is %2 (%3).</source>
        <extracomment>%2 is such as &quot;too long&quot;, and %3 a type.</extracomment>
        <translation>%1: valor %2 (%3).</translation>
    </message>
    <message>
        <source>Only the whole payload of a single row can be reinserted.</source>
        <translation>Solo se puede reinsertar el contenido completo de una única fila.</translation>
    </message>
    <message>
        <source>The table has more rows of this delivery than were sent. Withdraw it, and push the file again.</source>
        <translation>La tabla tiene más filas de esta entrega que las enviadas. Retírela y vuelva a enviar el archivo.</translation>
    </message>
    <message>
        <source>Rows that the pipe rejected: %1. The first error: %2. Snowflake did not hand them all back. Mend the cause, withdraw the delivery and push it again.</source>
        <translation>Filas que rechazó el pipe: %1. El primer error: %2. Snowflake no las devolvió todas. Corrija la causa, retire la entrega y envíela de nuevo.</translation>
    </message>
    <message>
        <source>Pipe %1 is then told of the parts by insertFiles.</source>
        <translation>Después se avisa de las partes al pipe %1 mediante insertFiles.</translation>
    </message>
    <message>
        <source>Pipe %1 then ingests the parts by itself.</source>
        <translation>Después, el pipe %1 ingiere las partes por sí solo.</translation>
    </message>
    <message>
        <source>Snowflake accepts the key pair.</source>
        <translation>Snowflake acepta el par de claves.</translation>
    </message>
    <message>
        <source>The rows go over REST, through channel %1 of pipe %2.</source>
        <translation>Las filas van por REST, a través del canal %1 del pipe %2.</translation>
    </message>
    <message>
        <source>A pipe on an internal stage has to be told of each file. Give destination %1 a key pair (account, user and private_key_file).</source>
        <translation>A un pipe sobre un stage interno hay que avisarle de cada archivo. Dé al destino %1 un par de claves (account, user y private_key_file).</translation>
    </message>
    <message>
        <source>The pipe is commented out, since destination %1 loads by COPY and both would load each file. To use it, set load = &quot;pipe&quot; first.</source>
        <translation>El pipe está comentado, porque el destino %1 carga mediante COPY y ambos cargarían cada archivo. Para usarlo, ponga antes load = &quot;pipe&quot;.</translation>
    </message>
    <message>
        <source>Fill in the address to mail on failure, or name it in the alerts&apos; settings. It must be a verified user&apos;s in that account.</source>
        <translation>Indique la dirección a la que escribir en caso de fallo, o póngala en los ajustes de alertas. Debe ser la de un usuario verificado de esa cuenta.</translation>
    </message>
    <message>
        <source>The tasks are left out. %1</source>
        <translation>Las tareas quedan fuera. %1</translation>
    </message>
    <message>
        <source>Pipe %1 is %2. Files pending: %3.</source>
        <translation>El pipe %1 está en estado %2. Archivos pendientes: %3.</translation>
    </message>
    <message>
        <source>Its database is a replica, or is failing over. Deliver to the primary one, or wait.</source>
        <translation>Su base de datos es una réplica o está en plena conmutación por error. Entregue a la principal o espere.</translation>
    </message>
    <message>
        <source>Only Snowflake&apos;s support can start it again.</source>
        <translation>Solo el soporte de Snowflake puede volver a iniciarlo.</translation>
    </message>
    <message>
        <source>It is not allowed to read its stage. Check the storage integration and the role&apos;s two policies.</source>
        <translation>No tiene permiso para leer su stage. Compruebe la integración de almacenamiento y las dos políticas del rol.</translation>
    </message>
    <message>
        <source>Something that it needs was dropped or changed. Restore that and create the pipe again. A new pipe has forgotten its files, so a refresh would load them twice.</source>
        <translation>Se eliminó o cambió algo que necesita. Restáurelo y vuelva a crear el pipe. Un pipe nuevo no recuerda sus archivos, así que una actualización los cargaría dos veces.</translation>
    </message>
    <message>
        <source>Its COPY fails. Mend the table, the stage or the file format that the error names.</source>
        <translation>Su COPY falla. Corrija la tabla, el stage o el formato de archivo que indica el error.</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignorado</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Sustituido</translation>
    </message>
    <message>
        <source>Restaged</source>
        <translation>Reprocesado</translation>
    </message>
    <message>
        <source>It was staged again under its old name, which the pipe ignores for 14 days.</source>
        <translation>Se volvió a subir al stage con su nombre anterior, que el pipe ignora durante 14 días.</translation>
    </message>
    <message>
        <source>It was skipped, and other content has since come under its name. Unless that corrected it, push it again.</source>
        <translation>Se omitió y después llegó otro contenido con su nombre. Si no era su corrección, envíelo de nuevo.</translation>
    </message>
    <message>
        <source>The pipe has loaded %1 rows from the earlier %2. They stay in the table, so any that the new file repeats would be there twice. Delete them first.</source>
        <translation>El pipe cargó %1 filas del archivo %2 anterior. Siguen en la tabla, así que las que repita el archivo nuevo estarían dos veces. Elimínelas antes.</translation>
    </message>
    <message>
        <source>Committed offset %1, parsed %2, inserted %3, errors %4.</source>
        <translation>Offset confirmado %1, leídas %2, insertadas %3, errores %4.</translation>
    </message>
    <message>
        <source>The last error, at or before offset %1: %2</source>
        <translation>Último error, en el offset %1 o antes: %2</translation>
    </message>
    <message>
        <source>Channel %1 is open again. Its writer has to go on just past offset “%2”.</source>
        <translation>El canal %1 vuelve a estar abierto. Su emisor debe continuar justo después del offset «%2».</translation>
    </message>
    <message>
        <source>The error table is empty. Its rows are kept in %1.</source>
        <translation>La tabla de errores está vacía. Sus filas se conservan en %1.</translation>
    </message>
    <message>
        <source>Snowflake has no such channel. It forgets one that has been idle for 30 days.</source>
        <translation>Snowflake no tiene ese canal. Olvida los que llevan 30 días inactivos.</translation>
    </message>
    <message>
        <source>Its rejected rows are in the error table, if error logging was on.</source>
        <translation>Sus filas rechazadas están en la tabla de errores, si el registro de errores estaba activado.</translation>
    </message>
    <message>
        <source>Mend first: restore the pipe or the table, or mend its columns. Only then reopen it.</source>
        <translation>Corrija primero la causa: restaure el pipe o la tabla, o corrija sus columnas. Solo entonces reábralo.</translation>
    </message>
    <message>
        <source>Reopening channel %1 shuts its writer out, and discards the rows that are not committed yet. The writer has to send those again.</source>
        <translation>Reabrir el canal %1 deja fuera a su emisor y descarta las filas aún sin confirmar. El emisor tendrá que enviarlas de nuevo.</translation>
    </message>
    <message>
        <source>This changes every write to table %1, not only streaming. An INSERT, UPDATE or MERGE with a bad row will no longer fail: it will log that row and go on. Jobs that rely on the failure will not notice.</source>
        <translation>Esto cambia todas las escrituras en la tabla %1, no solo el streaming. Un INSERT, UPDATE o MERGE con una fila errónea ya no fallará: anotará esa fila y continuará. Los procesos que dependen del fallo no lo notarán.</translation>
    </message>
    <message>
        <source>This empties the error table of %1 for good, and keeps a copy in the workspace. Stop whatever else writes to the table first: a row that fails in the same moment would be lost.</source>
        <translation>Esto vacía definitivamente la tabla de errores de %1 y guarda una copia en el espacio de trabajo. Detenga antes todo lo demás que escriba en la tabla: una fila que fallara en ese mismo momento se perdería.</translation>
    </message>
    <message>
        <source>Snowflake kept only the start of this payload, so it is never reinserted. Send it again from its source, and dismiss it here.</source>
        <translation>Snowflake solo conservó el principio de este contenido, así que nunca se reinserta. Vuelva a enviarlo desde su origen y descártelo aquí.</translation>
    </message>
    <message>
        <source>No whole row can be read from this payload; it may have been cut short. Write the row yourself, or dismiss it.</source>
        <translation>De este contenido no se puede leer una fila completa; puede que esté truncado. Escriba usted la fila o descártela.</translation>
    </message>
    <message>
        <source>It is not UTF-8. The stray bytes were read as Windows-1252: check the accents.</source>
        <translation>No es UTF-8. Los bytes sueltos se leyeron como Windows-1252: compruebe los acentos.</translation>
    </message>
    <message>
        <source>It is not valid JSON. Check the nearest valid row, which stands beside it.</source>
        <translation>No es JSON válido. Compruebe la fila válida más parecida, que aparece al lado.</translation>
    </message>
    <message>
        <source>It is valid JSON, with a value that is bad or missing. Correct that value.</source>
        <translation>Es JSON válido, pero un valor es erróneo o falta. Corrija ese valor.</translation>
    </message>
    <message>
        <source>Rows reinserted: %1.</source>
        <translation>Filas reinsertadas: %1.</translation>
    </message>
    <message>
        <source>Rejected again, and still open: %1.</source>
        <translation>Rechazadas de nuevo y aún abiertas: %1.</translation>
    </message>
    <message>
        <source>Already dealt with, and left out: %1.</source>
        <translation>Ya resueltas y excluidas: %1.</translation>
    </message>
    <message>
        <source>SQL takes this line for a total</source>
        <translation>SQL toma esta línea por un total</translation>
    </message>
    <message>
        <source>SQL is not sure of this line, or of one beside it</source>
        <translation>SQL no está seguro de esta línea o de una contigua</translation>
    </message>
    <message>
        <source>Table %1 in destination %2 has had no deliveries.</source>
        <translation>La tabla %1 del destino %2 no ha recibido entregas.</translation>
    </message>
    <message>
        <source>Table %1 in destination %2 has no rejected rows waiting.</source>
        <translation>La tabla %1 del destino %2 no tiene filas rechazadas pendientes.</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>ambiguo</translation>
    </message>
    <message>
        <source>misfits: %1</source>
        <translation>no se ajustan: %1</translation>
    </message>
    <message>
        <source>values with several spellings: %1</source>
        <translation>valores con varias grafías: %1</translation>
    </message>
    <message>
        <source>could be the key</source>
        <translation>podría ser la clave</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Sum or range</source>
        <translation>Suma o rango</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>The file has no columns.</source>
        <translation>El archivo no tiene columnas.</translation>
    </message>
    <message>
        <source>below its minimum</source>
        <translation>inferior al mínimo</translation>
    </message>
    <message>
        <source>above its maximum</source>
        <translation>superior al máximo</translation>
    </message>
    <message>
        <source>not one of the allowed values</source>
        <translation>no es un valor permitido</translation>
    </message>
    <message>
        <source>not of the required pattern</source>
        <translation>no sigue el patrón exigido</translation>
    </message>
    <message>
        <source>a repeat of an earlier record&apos;s value</source>
        <translation>repite el valor de un registro anterior</translation>
    </message>
    <message>
        <source>also the key of a record with other values</source>
        <translation>también es la clave de un registro con otros valores</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Not sent, since it breaks a type, a rule or the key</source>
        <translation>No se envió, porque incumple un tipo, una regla o la clave</translation>
    </message>
    <message>
        <source>Loaded into table %1 by key. Rows inserted: %2, updated: %3, unchanged: %4.</source>
        <translation>Se cargó por clave en la tabla %1. Filas insertadas: %2, actualizadas: %3, sin cambios: %4.</translation>
    </message>
    <message>
        <source>a code whose leading zero a number would lose</source>
        <translation>un código que como número perdería el cero inicial</translation>
    </message>
    <message>
        <source>not a whole number like %1</source>
        <translation>no es un número entero como %1</translation>
    </message>
    <message>
        <source>not a number like %1</source>
        <translation>no es un número como %1</translation>
    </message>
    <message>
        <source>not a date like %1</source>
        <translation>no es una fecha como %1</translation>
    </message>
    <message>
        <source>not a time like %1</source>
        <translation>no es una hora como %1</translation>
    </message>
    <message>
        <source>not a date and time like %1</source>
        <translation>no es una fecha y hora como %1</translation>
    </message>
    <message>
        <source>not a word for yes or no</source>
        <translation>no es una palabra para sí o no</translation>
    </message>
    <message>
        <source>codes, which a number would change</source>
        <translation>códigos, que cambiarían como números</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>sí o no</translation>
    </message>
    <message>
        <source>Excel serial numbers</source>
        <translation>números de serie de Excel</translation>
    </message>
    <message>
        <source>like %1</source>
        <extracomment>%1 is a date or a number.</extracomment>
        <translation>como %1</translation>
    </message>
    <message>
        <source>years %1 to %2</source>
        <translation>años %1 a %2</translation>
    </message>
    <message>
        <source>as the month&apos;s first day</source>
        <translation>como primer día del mes</translation>
    </message>
    <message>
        <source>divided by 100</source>
        <translation>dividido entre 100</translation>
    </message>
    <message>
        <source>stored in UTC</source>
        <translation>se guarda en UTC</translation>
    </message>
    <message>
        <source>empty if %1</source>
        <translation>vacío si es %1</translation>
    </message>
    <message>
        <source>replacements: %1</source>
        <translation>reemplazos: %1</translation>
    </message>
    <message>
        <source>not one of %1</source>
        <translation>no es ninguno de los valores %1</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 («%2»)</translation>
    </message>
    <message>
        <source>Records that are rejected: %1. The first is on line %2, where %3 is %4.</source>
        <extracomment>%3 is a column, and %4 is such as &quot;too long&quot;.</extracomment>
        <translation>Registros rechazados: %1. El primero está en la línea %2, en %3: %4.</translation>
    </message>
    <message>
        <source>Duplicates left out: %1.</source>
        <translation>Duplicados excluidos: %1.</translation>
    </message>
    <message>
        <source>Column “%1” was widened to %2.</source>
        <translation>La columna «%1» se amplió a %2.</translation>
    </message>
    <message>
        <source>Column “%1” is %2 (%3).</source>
        <extracomment>%2 is a type, and %3 is such as &quot;like 31.12.2025&quot;.</extracomment>
        <translation>La columna «%1» es de tipo %2 (%3).</translation>
    </message>
    <message>
        <source>These columns are text in the table, so their values are not converted: %1. To get types, load the files into a new table.</source>
        <translation>Estas columnas son de texto en la tabla, así que sus valores no se convierten: %1. Para tener tipos, cargue los archivos en una tabla nueva.</translation>
    </message>
    <message>
        <source>The dates in %1 could have the day or the month first.</source>
        <translation>Las fechas de %1 podrían empezar por el día o por el mes.</translation>
    </message>
    <message>
        <source>The months in %1 have names that differ in meaning between languages.</source>
        <translation>Los nombres de los meses de %1 cambian de significado según el idioma.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>%1 is a word, and %2 is the name of a month.</extracomment>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 has decimals</source>
        <translation>%1 tiene decimales</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>primero el día</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>primero el mes</translation>
    </message>
    <message>
        <source>decimal comma</source>
        <translation>coma decimal</translation>
    </message>
    <message>
        <source>decimal point</source>
        <translation>punto decimal</translation>
    </message>
    <message>
        <source>The file waits for an answer: %1 Give it on the Columns page, or with a flag (%2).</source>
        <extracomment>%1 says what is unclear, and %2 lists flags.</extracomment>
        <translation>El archivo espera una respuesta: %1 Responda en la página Columnas o con una opción (%2).</translation>
    </message>
    <message>
        <source>The total on line %1 agrees with the sum of %2: %3.</source>
        <translation>El total de la línea %1 cuadra con la suma de %2: %3.</translation>
    </message>
    <message>
        <source>The total on line %1 (%3) agrees with the sum of %2 (%4), apart from rounding.</source>
        <translation>El total de la línea %1 (%3) cuadra con la suma de %2 (%4), salvo por el redondeo.</translation>
    </message>
    <message>
        <source>The file is incomplete: its total on line %1 is %3, but %2 adds up to %4. Ask for the file again.</source>
        <translation>El archivo está incompleto: su total en la línea %1 es %3, pero %2 suma %4. Vuelva a pedir el archivo.</translation>
    </message>
    <message>
        <source>The figure on line %1 (%3) is not the sum of %2 (%4). It may be another kind of figure, or include held-back records.</source>
        <translation>La cifra de la línea %1 (%3) no es la suma de %2 (%4). Puede ser otro tipo de cifra o incluir registros retenidos.</translation>
    </message>
    <message>
        <source>Added to the table: %1.</source>
        <translation>Se añadió a la tabla: %1.</translation>
    </message>
    <message>
        <source>The file lacks columns that were added to the table later: %1.</source>
        <translation>Al archivo le faltan columnas que se añadieron después a la tabla: %1.</translation>
    </message>
    <message>
        <source>Recipe “%1” now has the new columns too.</source>
        <translation>La receta «%1» ya incluye también las columnas nuevas.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The table has this key already, with other values</source>
        <translation>La tabla ya tiene esta clave, con otros valores</translation>
    </message>
    <message>
        <source>other formats: %1</source>
        <translation>otros formatos: %1</translation>
    </message>
    <message>
        <source>below the minimum of %1</source>
        <translation>inferior al mínimo de %1</translation>
    </message>
    <message>
        <source>above the maximum of %1</source>
        <translation>superior al máximo de %1</translation>
    </message>
    <message>
        <source>not a match for the pattern %1</source>
        <translation>no sigue el patrón %1</translation>
    </message>
    <message>
        <source>In %1, the point or comma could mark decimals or thousands.</source>
        <translation>Los números de %1 podrían llevar decimales o separador de miles.</translation>
    </message>
    <message>
        <source>To include them, edit them or change the column&apos;s type or rules.</source>
        <translation>Para incluirlos, edítelos o cambie el tipo o las reglas de la columna.</translation>
    </message>
    <message>
        <source>To use it, add keychain = true to [alerts].</source>
        <translation>Para usarla, añada keychain = true a [alerts].</translation>
    </message>
    <message>
        <source>Nothing needs you.</source>
        <translation>Nada requiere su atención.</translation>
    </message>
    <message>
        <source>Nobody was notified, because no e-mail, webhook or desktop notification was set up.</source>
        <translation>No se avisó a nadie, porque no había correo, webhook ni notificación de escritorio configurados.</translation>
    </message>
    <message>
        <source>It was delivered. Ask its producer whether it is right, and withdraw it on the Tables page if not.</source>
        <translation>Se entregó. Pregunte a quien lo produjo si es correcto y, si no, retírelo en la página Tablas.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Files with a problem</source>
        <translation>Archivos con problemas</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>Raw versus healed</source>
        <translation>Original y reparado</translation>
    </message>
    <message>
        <source>Damage rate of the latest files</source>
        <translation>Tasa de daños de los últimos archivos</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>None was recorded.</source>
        <translation>No se registró ninguno.</translation>
    </message>
    <message>
        <source>Damage by kind</source>
        <translation>Daños por tipo</translation>
    </message>
    <message>
        <source>Damage by column</source>
        <translation>Daños por columna</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañados</translation>
    </message>
    <message>
        <source>Last file</source>
        <translation>Último archivo</translation>
    </message>
    <message>
        <source>Column to blame</source>
        <translation>Columna responsable</translation>
    </message>
    <message>
        <source>File by file</source>
        <translation>Archivo por archivo</translation>
    </message>
    <message>
        <source>Getting worse</source>
        <translation>Empeora</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Its counts do not add up.</source>
        <translation>Sus cifras no cuadran.</translation>
    </message>
    <message>
        <source>Records that did not reach table %1: %2.</source>
        <translation>Registros que no llegaron a la tabla %1: %2.</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Qué salió mal</translation>
    </message>
    <message>
        <source>Nothing. Every file was delivered.</source>
        <translation>Nada. Se entregaron todos los archivos.</translation>
    </message>
    <message>
        <source>Data quality report</source>
        <translation>Informe de calidad de los datos</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Feed %1 had far more damage than usual on %2: %3 of the records in %4, against %5 before.</source>
        <translation>La fuente %1 tuvo muchos más daños de lo habitual el %2: %3 de los registros de %4, frente a %5 antes.</translation>
    </message>
    <message>
        <source>It rose most in column %1.</source>
        <translation>Donde más aumentaron fue en la columna %1.</translation>
    </message>
    <message>
        <source>new in the file: %1</source>
        <translation>nuevas en el archivo: %1</translation>
    </message>
    <message>
        <source>missing from the file: %1</source>
        <translation>faltan en el archivo: %1</translation>
    </message>
    <message>
        <source>in another order</source>
        <translation>en otro orden</translation>
    </message>
    <message>
        <source>The file’s damage: %1.</source>
        <translation>Daños del archivo: %1.</translation>
    </message>
    <message>
        <source>It has the same content as %1.</source>
        <translation>Tiene el mismo contenido que %1.</translation>
    </message>
    <message>
        <source>Another file cannot be loaded, and a table is replaced by all its files or by none.</source>
        <translation>Otro archivo no se puede cargar, y una tabla se sustituye con todos sus archivos o con ninguno.</translation>
    </message>
    <message>
        <source>%1 records dropped</source>
        <translation>%1 registros descartados</translation>
    </message>
    <message>
        <source>Records that are not in table %1 yet: %2.</source>
        <translation>Registros que aún no están en la tabla %1: %2.</translation>
    </message>
    <message>
        <source>Failed, retrying</source>
        <translation>Falló, reintentando</translation>
    </message>
    <message>
        <source>No recipe</source>
        <translation>Sin receta</translation>
    </message>
    <message>
        <source>It has been reviewed, but not pushed again.</source>
        <translation>Se ha revisado, pero no se ha vuelto a enviar.</translation>
    </message>
    <message>
        <source>Waits for an answer</source>
        <translation>Espera respuesta</translation>
    </message>
    <message>
        <source>Records to review</source>
        <translation>Registros por revisar</translation>
    </message>
    <message>
        <source>Waits for you</source>
        <translation>Le espera</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Filas rechazadas</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alerta</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Sigue abierta</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Resuelta</translation>
    </message>
    <message>
        <source>The file is gone</source>
        <translation>El archivo ya no está</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Quitar el filtro %1</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculta)</translation>
    </message>
    <message>
        <source>Sheet %1, row %2</source>
        <translation>Hoja %1, fila %2</translation>
    </message>
    <message>
        <source>The file is incomplete: formulas have no stored result (%1, the first in cell %2). Open the workbook in a spreadsheet, recalculate it and save it.</source>
        <translation>El archivo está incompleto: hay fórmulas sin resultado guardado (%1, la primera en la celda %2). Abra el libro en una hoja de cálculo, recalcúlelo y guárdelo.</translation>
    </message>
    <message>
        <source>Which sheet is to be read?</source>
        <translation>¿Qué hoja hay que leer?</translation>
    </message>
    <message>
        <source>Where do the columns begin?</source>
        <translation>¿Dónde empiezan las columnas?</translation>
    </message>
    <message>
        <source>The workbook has several sheets with data.</source>
        <translation>El libro tiene varias hojas con datos.</translation>
    </message>
    <message>
        <source>The values are lined up with spaces, but not every boundary between two columns is certain.</source>
        <translation>Los valores están alineados con espacios, pero no todos los límites entre columnas son seguros.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Hoja %1</translation>
    </message>
    <message>
        <source>Nowhere: the file has one column</source>
        <translation>En ningún sitio: el archivo tiene una columna</translation>
    </message>
    <message>
        <source>%1 columns of fixed width</source>
        <translation>%1 columnas de ancho fijo</translation>
    </message>
    <message>
        <source>header on rows %1 to %2</source>
        <translation>encabezado en las filas %1 a %2</translation>
    </message>
    <message>
        <source>header on row %1</source>
        <translation>encabezado en la fila %1</translation>
    </message>
    <message>
        <source>HTML table</source>
        <translation>Tabla HTML</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>Ancho fijo</translation>
    </message>
    <message>
        <source>%1 lacks these columns, which stay empty in its records: %2.</source>
        <translation>A %1 le faltan estas columnas, que quedan vacías en sus registros: %2.</translation>
    </message>
    <message>
        <source>%1 has the same content as %2, so its records are there twice.</source>
        <translation>%1 tiene el mismo contenido que %2, así que sus registros aparecen dos veces.</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>Primera línea</translation>
    </message>
    <message>
        <source>Last line</source>
        <translation>Última línea</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Texto original</translation>
    </message>
    <message>
        <source>Section %1, lines %2 to %3</source>
        <translation>Sección %1, líneas %2 a %3</translation>
    </message>
    <message>
        <source>These parts of %1 are not read: %2.</source>
        <translation>Estas partes de %1 no se leen: %2.</translation>
    </message>
    <message>
        <source>Which section is to be read?</source>
        <translation>¿Qué sección se debe leer?</translation>
    </message>
    <message>
        <source>The file has several sections, each with its own header.</source>
        <translation>El archivo tiene varias secciones, cada una con su propio encabezado.</translation>
    </message>
    <message>
        <source>All of them, as one table</source>
        <translation>Todas, como una sola tabla</translation>
    </message>
    <message>
        <source>Section %1</source>
        <translation>Sección %1</translation>
    </message>
    <message>
        <source>%1 may be part of this replacement, and cannot be loaded yet. Settle that file first.</source>
        <translation>Puede que %1 forme parte de este reemplazo, y aún no se puede cargar. Resuelva primero ese archivo.</translation>
    </message>
</context>
<context>
    <name>rowmend::Minimap</name>
    <message>
        <source>Map of the findings</source>
        <translation>Mapa de hallazgos</translation>
    </message>
    <message>
        <source>The findings of the whole file. Click or drag to go there.</source>
        <translation>Los hallazgos de todo el archivo. Haga clic o arrastre para ir a ellos.</translation>
    </message>
</context>
<context>
    <name>rowmend::Pane</name>
    <message>
        <source>%1, only the chosen findings</source>
        <translation>%1, solo los hallazgos elegidos</translation>
    </message>
    <message>
        <source>%1, from column %2</source>
        <translation>%1, desde la columna %2</translation>
    </message>
    <message>
        <source>%1, only the records with one value</source>
        <translation>%1, solo los registros con un valor</translation>
    </message>
</context>
<context>
    <name>rowmend::PipeView</name>
    <message>
        <source>&amp;Queue missed files…</source>
        <translation>Encolar &amp;faltantes…</translation>
    </message>
    <message>
        <source>Files of the last 14 days</source>
        <translation>Archivos de los últimos 14 días</translation>
    </message>
    <message>
        <source>Review and re&amp;stage</source>
        <translation>Rev&amp;isar y reprocesar</translation>
    </message>
    <message>
        <source>The pipe’s files</source>
        <translation>Los archivos del pipe</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Cargado</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Credits a day</source>
        <translation>Créditos al día</translation>
    </message>
    <message>
        <source>Asking Snowflake…</source>
        <translation>Consultando a Snowflake…</translation>
    </message>
    <message>
        <source>Queue missed files</source>
        <translation>Encolar archivos faltantes</translation>
    </message>
    <message>
        <source>This refreshes the pipe: it queues the staged files whose names it has not seen. It reaches back 7 days only, and never tries a skipped file again.</source>
        <translation>Esto actualiza el pipe: pone en cola los archivos del stage cuyos nombres no ha visto. Solo abarca los últimos 7 días y nunca reintenta un archivo omitido.</translation>
    </message>
    <message>
        <source>&amp;Queue them</source>
        <translation>&amp;Encolar</translation>
    </message>
    <message>
        <source>The destination’s, or DB.SCHEMA.PIPE</source>
        <translation>El del destino, o DB.SCHEMA.PIPE</translation>
    </message>
    <message>
        <source>&amp;Pipe</source>
        <translation>&amp;Pipe</translation>
    </message>
    <message>
        <source>To see a pipe that this destination does not name, type its name and press Enter.</source>
        <translation>Para ver un pipe que este destino no indica, escriba su nombre y pulse Intro.</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>Pau&amp;sar</translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <translation>Rea&amp;nudar</translation>
    </message>
    <message>
        <source>The pipe has had no file in the last 14 days.</source>
        <translation>El pipe no ha recibido archivos en los últimos 14 días.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln not loaded</source>
        <translation>
            <numerusform>%Ln sin cargar</numerusform>
            <numerusform>%Ln sin cargar</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message numerus="yes">
        <source>%1
%2 credits
%3 in %Ln file(s)</source>
        <translation>
            <numerusform>%1
%2 créditos
%3 en %Ln archivo</numerusform>
            <numerusform>%1
%2 créditos
%3 en %Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in 14 days</source>
        <translation>%1 en 14 días</translation>
    </message>
    <message>
        <source>Snowflake shows usage only to a role with MONITOR USAGE. It said: %1</source>
        <translation>Snowflake solo muestra el consumo a un rol con MONITOR USAGE. Respondió: %1</translation>
    </message>
    <message>
        <source>It has used no credits in the last 14 days.</source>
        <translation>No ha consumido créditos en los últimos 14 días.</translation>
    </message>
    <message>
        <source>Restage a loaded file</source>
        <translation>Reprocesar un archivo cargado</translation>
    </message>
    <message>
        <source>&amp;Review it</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>Load a skipped part</source>
        <translation>Cargar una parte omitida</translation>
    </message>
    <message>
        <source>You have approved these records already. A COPY now loads those that the table takes, and the others open in Review.</source>
        <translation>Ya aprobó estos registros. Ahora un COPY carga los que la tabla admite, y los demás se abren en Revisión.</translation>
    </message>
    <message>
        <source>&amp;Load and review</source>
        <translation>Cargar y &amp;revisar</translation>
    </message>
    <message>
        <source>Fetching the file…</source>
        <translation>Obteniendo el archivo…</translation>
    </message>
    <message>
        <source>All its rows have now been loaded.</source>
        <translation>Ya se han cargado todas sus filas.</translation>
    </message>
</context>
<context>
    <name>rowmend::PushActions</name>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Push all files…</source>
        <translation>Enviar todos los archivos…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>See what will go to the warehouse, and send it</source>
        <translation>Ver lo que irá al almacén y enviarlo</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Push %Ln file(s)…</source>
        <translation>
            <numerusform>En&amp;viar %Ln archivo…</numerusform>
            <numerusform>En&amp;viar %Ln archivos…</numerusform>
        </translation>
    </message>
    <message>
        <source>Resta&amp;ge…</source>
        <translation>R&amp;eprocesar…</translation>
    </message>
    <message>
        <source>Approve and &amp;push…</source>
        <translation>Aprobar y &amp;enviar…</translation>
    </message>
    <message>
        <source>Answer this first. Nothing is pushed on a guess.</source>
        <translation>Responda primero. No se envía nada basado en una suposición.</translation>
    </message>
</context>
<context>
    <name>rowmend::PushChoices</name>
    <message>
        <source>Add to the table’s rows</source>
        <translation>Añadir a las filas de la tabla</translation>
    </message>
    <message>
        <source>Replace all of the table’s rows</source>
        <translation>Reemplazar todas las filas de la tabla</translation>
    </message>
    <message>
        <source>Replace the earlier file’s rows</source>
        <translation>Reemplazar las filas del archivo anterior</translation>
    </message>
    <message>
        <source>Add to the earlier file’s rows</source>
        <translation>Añadir a las filas del archivo anterior</translation>
    </message>
    <message>
        <source>Skip the new file</source>
        <translation>Omitir el archivo nuevo</translation>
    </message>
    <message>
        <source>Refused if more than %L1% of the records are held back or rejected</source>
        <translation>No se envía si se retiene o rechaza más del %L1&#xa0;% de los registros</translation>
    </message>
    <message numerus="yes">
        <source>Refused if at least %Ln record(s) are held back or rejected</source>
        <translation>
            <numerusform>No se envía si se retiene o rechaza al menos %Ln registro</numerusform>
            <numerusform>No se envía si se retienen o rechazan al menos %Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Add new keys, and update the rows of known ones</source>
        <translation>Añadir claves nuevas y actualizar las conocidas</translation>
    </message>
    <message>
        <source>The new table will hold only text, which cannot be summed. The Columns page sets types, and a key that loads a repeated record once.</source>
        <translation>La tabla nueva solo tendrá texto, que no se puede sumar. La página Columnas fija los tipos y una clave que carga una sola vez un registro repetido.</translation>
    </message>
</context>
<context>
    <name>rowmend::PushDialog</name>
    <message>
        <source>Show in Audit</source>
        <translation>Ver en Auditoría</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Approve and push</source>
        <translation>Aprobar y enviar</translation>
    </message>
    <message>
        <source>Progress of the push</source>
        <translation>Progreso del envío</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>Enviar %1</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The SQL that will be run</source>
        <translation>El SQL que se ejecutará</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Show rejected rows</source>
        <translation>Ver filas rechazadas</translation>
    </message>
    <message>
        <source>Restage</source>
        <translation>Reprocesar</translation>
    </message>
    <message>
        <source>Restage %1</source>
        <translation>Reprocesar %1</translation>
    </message>
    <message>
        <source>Hide S&amp;QL</source>
        <translation>Ocultar S&amp;QL</translation>
    </message>
    <message>
        <source>Show S&amp;QL</source>
        <translation>Mostrar S&amp;QL</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Consultando a %1…</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln column(s) and push</source>
        <translation>
            <numerusform>Añadir %Ln columna y enviar</numerusform>
            <numerusform>Añadir %Ln columnas y enviar</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Mostrar la tabla</translation>
    </message>
</context>
<context>
    <name>rowmend::PushFileRows</name>
    <message>
        <source>Ready in part</source>
        <translation>Listo en parte</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Cambio de columnas</translation>
    </message>
    <message>
        <source>Cannot be pushed</source>
        <translation>No se puede enviar</translation>
    </message>
    <message>
        <source>Creates the table.</source>
        <translation>Crea la tabla.</translation>
    </message>
    <message>
        <source>The table gains: %1.</source>
        <translation>La tabla recibe: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Replaces %Ln row(s).</source>
        <translation>
            <numerusform>Sustituye %Ln fila.</numerusform>
            <numerusform>Sustituye %Ln filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are held back.</source>
        <translation>
            <numerusform>%Ln registro queda retenido.</numerusform>
            <numerusform>%Ln registros quedan retenidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) are in the table already.</source>
        <translation>
            <numerusform>%Ln clave ya está en la tabla.</numerusform>
            <numerusform>%Ln claves ya están en la tabla.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file has anything to send.</source>
        <translation>Ningún archivo tiene nada que enviar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will send %1 records.</source>
        <translation>
            <numerusform>%Ln archivo enviará %1 registros.</numerusform>
            <numerusform>%Ln archivos enviarán %1 registros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will wait for you. Select one to see why.</source>
        <translation>
            <numerusform>%Ln archivo le esperará. Selecciónelo para ver por qué.</numerusform>
            <numerusform>%Ln archivos le esperarán. Seleccione uno para ver por qué.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table %1 loses its %Ln row(s), and will hold only these files.</source>
        <translation>
            <numerusform>La tabla %1 pierde su %Ln fila y contendrá solo estos archivos.</numerusform>
            <numerusform>La tabla %1 pierde sus %Ln filas y contendrá solo estos archivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) delivered.</source>
        <translation>
            <numerusform>%Ln archivo entregado.</numerusform>
            <numerusform>%Ln archivos entregados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows added: %1, updated: %2.</source>
        <translation>Filas añadidas: %1, actualizadas: %2.</translation>
    </message>
    <message>
        <source>Rows added: %1.</source>
        <translation>Filas añadidas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) were held back or rejected.</source>
        <translation>
            <numerusform>%Ln registro se retuvo o se rechazó.</numerusform>
            <numerusform>%Ln registros se retuvieron o se rechazaron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) were not delivered.</source>
        <translation>
            <numerusform>%Ln archivo no se entregó.</numerusform>
            <numerusform>%Ln archivos no se entregaron.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PushFilesDialog</name>
    <message>
        <source>Approve and push</source>
        <translation>Aprobar y enviar</translation>
    </message>
    <message>
        <source>Each file’s own</source>
        <translation>El de cada archivo</translation>
    </message>
    <message>
        <source>Add or widen columns, so that the files fit</source>
        <translation>Añadir o ampliar columnas para que los archivos encajen</translation>
    </message>
    <message>
        <source>Convert dates and numbers, so that they can be summed</source>
        <translation>Convertir fechas y números para poder sumarlos</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Open in &amp;Review</source>
        <translation>Abrir en &amp;Revisión</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Mostrar la tabla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>Push %Ln file(s)</source>
        <translation>
            <numerusform>Enviar %Ln archivo</numerusform>
            <numerusform>Enviar %Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modo</translation>
    </message>
    <message>
        <source>Progress of the push</source>
        <translation>Progreso del envío</translation>
    </message>
    <message>
        <source>As set: %1</source>
        <translation>Según lo fijado: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left to inspect</source>
        <translation>
            <numerusform>%Ln archivo por inspeccionar</numerusform>
            <numerusform>%Ln archivos por inspeccionar</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the files…</source>
        <translation>Comprobando los archivos…</translation>
    </message>
    <message>
        <source>A record whose key has been loaded already is left out if it is the same, and rejected if it differs. To update such rows instead, change the mode.</source>
        <translation>Un registro cuya clave ya se cargó se omite si es igual y se rechaza si difiere. Para actualizar esas filas, cambie el modo.</translation>
    </message>
    <message>
        <source>Add the columns and push</source>
        <translation>Añadir las columnas y enviar</translation>
    </message>
    <message>
        <source>Pushing…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>The push stopped before this file.</source>
        <translation>El envío se detuvo antes de este archivo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>rowmend::PushForm</name>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Load by column name although the columns differ</source>
        <translation>Cargar por nombre de columna aunque las columnas difieran</translation>
    </message>
    <message>
        <source>Choose what to do…</source>
        <translation>Elija qué hacer…</translation>
    </message>
    <message>
        <source>Push the good records although so many are held back</source>
        <translation>Enviar los registros válidos aunque haya tantos retenidos</translation>
    </message>
    <message>
        <source>Push what there is although the file is incomplete</source>
        <translation>Enviar lo que hay aunque el archivo esté incompleto</translation>
    </message>
    <message>
        <source>Show the values</source>
        <translation>Ver los valores</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modo</translation>
    </message>
    <message>
        <source>To send</source>
        <translation>Por enviar</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenidos</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>Error limit</source>
        <translation>Límite de errores</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Almacén</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Columnas</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Cambio de columnas</translation>
    </message>
    <message>
        <source>Too broken</source>
        <translation>Muy dañado</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Tabla nueva</translation>
    </message>
    <message>
        <source>Existing table</source>
        <translation>Tabla existente</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will not load</source>
        <translation>
            <numerusform>%Ln registro no se cargará</numerusform>
            <numerusform>%Ln registros no se cargarán</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of them healed</source>
        <translation>%1 con reparaciones</translation>
    </message>
    <message>
        <source>%1 delivered before</source>
        <translation>%1 en entregas anteriores</translation>
    </message>
    <message>
        <source>%1 delivered before in another reading, and not sent again</source>
        <translation>%1 en entregas anteriores con otra lectura, sin nuevo envío</translation>
    </message>
    <message numerus="yes">
        <source>in place of %Ln row(s)</source>
        <translation>
            <numerusform>en lugar de %Ln fila</numerusform>
            <numerusform>en lugar de %Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) to review</source>
        <translation>
            <numerusform>%Ln registro por revisar</numerusform>
            <numerusform>%Ln registros por revisar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) in quarantine</source>
        <translation>
            <numerusform>%Ln registro en cuarentena</numerusform>
            <numerusform>%Ln registros en cuarentena</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1: “%2” is left out</source>
        <translation>Columna %1: «%2» se excluye</translation>
    </message>
    <message>
        <source>Column %1: “%2” → %3</source>
        <translation>Columna %1: «%2» → %3</translation>
    </message>
    <message>
        <source>This load cannot be withdrawn: its rows will not say which delivery they came with.</source>
        <translation>Esta carga no se podrá retirar: sus filas no indicarán con qué entrega llegaron.</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Irreversible</translation>
    </message>
    <message>
        <source>None. The files are only staged.</source>
        <translation>Ninguno. Los archivos solo se suben al stage.</translation>
    </message>
    <message>
        <source>Send the file again</source>
        <translation>Enviar el archivo de nuevo</translation>
    </message>
    <message>
        <source>Rows are gone</source>
        <translation>Faltan las filas</translation>
    </message>
    <message>
        <source>&amp;In place of</source>
        <translation>En &amp;lugar de</translation>
    </message>
    <message>
        <source>Choose the file that this one corrects…</source>
        <translation>Elija el archivo que este corrige…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Add or widen columns, so that the file fits</source>
        <translation>Añadir o ampliar columnas para que el archivo encaje</translation>
    </message>
    <message>
        <source>Answer on the Columns page</source>
        <translation>Responder en Columnas</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>The table gains: %1</source>
        <translation>Se añade a la tabla: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) in the file left out</source>
        <translation>
            <numerusform>%Ln duplicado del archivo excluido</numerusform>
            <numerusform>%Ln duplicados del archivo excluidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) in the table already</source>
        <translation>
            <numerusform>%Ln clave ya está en la tabla</numerusform>
            <numerusform>%Ln claves ya están en la tabla</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is widened to %2</source>
        <translation>%1 se amplía a %2</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Same name a&amp;gain</source>
        <translation>Mismo nombre otra ve&amp;z</translation>
    </message>
    <message>
        <source>Compared with the recipe, %1</source>
        <translation>Respecto a la receta, %1</translation>
    </message>
    <message>
        <source>Compared with the table, %1</source>
        <translation>Respecto a la tabla, %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nada nuevo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), once the problem below is solved</source>
        <translation>
            <numerusform>%Ln registro, cuando se resuelva el problema de abajo</numerusform>
            <numerusform>%Ln registros, cuando se resuelva el problema de abajo</numerusform>
        </translation>
    </message>
    <message>
        <source>Match renamed columns on the Columns page</source>
        <translation>Asignar las columnas renombradas en la página Columnas</translation>
    </message>
</context>
<context>
    <name>rowmend::QuestionCard</name>
    <message>
        <source>None of these…</source>
        <translation>Ninguna de estas…</translation>
    </message>
    <message>
        <source>Point at an answer to see it below, and click to give it. You can change it afterwards.</source>
        <translation>Señale una respuesta para verla abajo y haga clic para darla. Podrá cambiarla después.</translation>
    </message>
    <message>
        <source>Point at an answer to see it below, and click to give it. The recipe “%1” keeps it for the feed.</source>
        <translation>Señale una respuesta para verla abajo y haga clic para darla. La receta «%1» la conserva para la fuente.</translation>
    </message>
</context>
<context>
    <name>rowmend::RawPane</name>
    <message>
        <source>Raw</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>as received</source>
        <translation>tal como llegó</translation>
    </message>
    <message>
        <source>This file has no header</source>
        <translation>Este archivo no tiene encabezado</translation>
    </message>
    <message>
        <source>The names are joined from lines %1 to %2</source>
        <translation>Los nombres se forman con las líneas %1 a %2</translation>
    </message>
    <message>
        <source>cells, divided by commas</source>
        <translation>celdas, separadas por comas</translation>
    </message>
</context>
<context>
    <name>rowmend::ReadingDialog</name>
    <message>
        <source>Read as</source>
        <translation>Leer como</translation>
    </message>
    <message>
        <source>The start of the file</source>
        <translation>El principio del archivo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Read like this</source>
        <translation>Leer así</translation>
    </message>
    <message>
        <source>&amp;Back to detection</source>
        <translation>&amp;Volver a detectar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>Cómo leer %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Split into fields. Looking for repairs…</source>
        <translation>Dividido en campos. Buscando reparaciones…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln columna</numerusform>
            <numerusform>%Ln columnas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 healed</source>
        <translation>reparados: %1</translation>
    </message>
    <message>
        <source>%1 held back</source>
        <translation>retenidos: %1</translation>
    </message>
    <message>
        <source>%1, in the start of the file</source>
        <extracomment>%1 is such as &quot;5 columns · 900 records · 2 healed · 0 held back&quot;.</extracomment>
        <translation>%1, al principio del archivo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>A file in S3 has no preview. It is fetched again and read as you choose here.</source>
        <translation>Un archivo de S3 no tiene vista previa. Se descarga de nuevo y se lee como usted elija aquí.</translation>
    </message>
    <message>
        <source>Click to add or remove a boundary, or drag one.</source>
        <translation>Haga clic para añadir o quitar un límite, o arrástrelo.</translation>
    </message>
</context>
<context>
    <name>rowmend::ReadingForm</name>
    <message>
        <source>Mend mo&amp;jibake, such as Ã© for é</source>
        <translation>Corregir mo&amp;jibake, como Ã© en vez de é</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The quote and the escape are each one ASCII character.</source>
        <translation>La comilla y el escape deben ser un solo carácter ASCII cada uno.</translation>
    </message>
    <message>
        <source>&amp;File in archive</source>
        <translation>&amp;Archivo interno</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codificación</translation>
    </message>
    <message>
        <source>That is not a known encoding. Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>No se conoce esa codificación. Use un nombre como UTF-8, windows-1252 o Shift_JIS.</translation>
    </message>
    <message>
        <source>&amp;Delimiter</source>
        <translation>&amp;Delimitador</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Ctrl-A</source>
        <translation>Ctrl-A</translation>
    </message>
    <message>
        <source>The delimiter cannot hold a line break.</source>
        <translation>El delimitador no puede contener un salto de línea.</translation>
    </message>
    <message>
        <source>&amp;Quote</source>
        <translation>Co&amp;milla</translation>
    </message>
    <message>
        <source>Double quote</source>
        <translation>Comilla doble</translation>
    </message>
    <message>
        <source>Single quote</source>
        <translation>Comilla simple</translation>
    </message>
    <message>
        <source>E&amp;scape</source>
        <translation>&amp;Escape</translation>
    </message>
    <message>
        <source>Backslash</source>
        <translation>Barra inversa</translation>
    </message>
    <message>
        <source>&amp;Header line</source>
        <translation>&amp;Línea de encabezado</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>Col&amp;umnas</translation>
    </message>
    <message>
        <source>Give the columns as a number from 1 to %1.</source>
        <translation>Indique las columnas con un número del 1 al %1.</translation>
    </message>
    <message>
        <source>Choose from the list, or type your own</source>
        <translation>Elija de la lista o escriba otro valor</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>&amp;Repairs to make</source>
        <translation>&amp;Reparaciones</translation>
    </message>
    <message>
        <source>Repairs to make</source>
        <translation>Reparaciones que se aplican</translation>
    </message>
    <message>
        <source>The delimiter must differ from the quote and from the escape.</source>
        <translation>El delimitador debe ser distinto de la comilla y del escape.</translation>
    </message>
    <message>
        <source>Detect: %1</source>
        <translation>Detectar: %1</translation>
    </message>
    <message>
        <source>&amp;Terminator</source>
        <translation>&amp;Terminador</translation>
    </message>
    <message>
        <source>Line break alone</source>
        <translation>Solo salto de línea</translation>
    </message>
    <message>
        <source>Ctrl-B</source>
        <translation>Ctrl-B</translation>
    </message>
    <message>
        <source>Record separator</source>
        <translation>Separador de registros</translation>
    </message>
    <message>
        <source>The terminator cannot have a line break inside it.</source>
        <translation>El terminador no puede tener un salto de línea en su interior.</translation>
    </message>
    <message>
        <source>Give the header line as a number from 1 on, or several lines as the first and the last, such as 3-5.</source>
        <translation>Indique la línea de encabezado con un número a partir de 1, o varias líneas con la primera y la última, como 3-5.</translation>
    </message>
    <message>
        <source>U&amp;nnamed column</source>
        <translation>Columna sin &amp;nombre</translation>
    </message>
    <message>
        <source>Give the unnamed column as a number from 1 to %1.</source>
        <translation>Indique la columna sin nombre con un número de 1 a %1.</translation>
    </message>
    <message>
        <source>&amp;Line breaks</source>
        <translation>&amp;Saltos de línea</translation>
    </message>
    <message>
        <source>Become a space</source>
        <translation>Pasan a ser espacios</translation>
    </message>
    <message>
        <source>Are kept</source>
        <translation>Se conservan</translation>
    </message>
    <message>
        <source>Are taken out</source>
        <translation>Se quitan</translation>
    </message>
    <message>
        <source>Choose from the list what becomes of line breaks.</source>
        <translation>Elija en la lista qué se hace con los saltos de línea.</translation>
    </message>
    <message>
        <source>What ends each record. Choose from the list, or type your own.</source>
        <translation>Lo que termina cada registro. Elija en la lista o escríbalo.</translation>
    </message>
    <message>
        <source>The line of the column names, or the lines to join them from, such as 3-5</source>
        <translation>La línea con los nombres de las columnas, o las líneas con las que se forman, como 3-5</translation>
    </message>
    <message>
        <source>The number of a column that the header has no name for</source>
        <translation>El número de una columna que no tiene nombre en el encabezado</translation>
    </message>
    <message>
        <source>What becomes of a line break that split a record</source>
        <translation>Qué se hace con un salto de línea que partió un registro</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Fixed &amp;widths</source>
        <translation>Anchos fijos</translation>
    </message>
    <message>
        <source>Give the width of each column, with commas between them, such as 8,20,12.</source>
        <translation>Indique el ancho de cada columna, con comas entre ellos, como 8,20,12.</translation>
    </message>
    <message>
        <source>The number of characters in each column, such as 8,20,12</source>
        <translation>El número de caracteres de cada columna, como 8,20,12</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Give the section as a number from 1 on.</source>
        <translation>Indique la sección con un número a partir de 1.</translation>
    </message>
    <message>
        <source>All, as one table</source>
        <translation>Todas, como una sola tabla</translation>
    </message>
</context>
<context>
    <name>rowmend::RecipeDialog</name>
    <message>
        <source>Save as recipe</source>
        <translation>Guardar como receta</translation>
    </message>
    <message>
        <source>Also any file with this &amp;header</source>
        <translation>También cualquier archivo con este &amp;encabezado</translation>
    </message>
    <message>
        <source>Wait for a choice</source>
        <translation>Esperar una decisión</translation>
    </message>
    <message>
        <source>The recipe as TOML</source>
        <translation>La receta en TOML</translation>
    </message>
    <message>
        <source>* stands for any text and ? for one character. Put ; between patterns.</source>
        <translation>* representa cualquier texto y ?, un carácter. Use ; entre los patrones.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Treat the next file like this one</source>
        <translation>Tratar el próximo archivo como este</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Files named</source>
        <translation>&amp;Archivos llamados</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modo</translation>
    </message>
    <message>
        <source>&amp;Error limit</source>
        <translation>&amp;Límite de errores</translation>
    </message>
    <message>
        <source>Always &amp;accept</source>
        <translation>Aceptar &amp;siempre</translation>
    </message>
    <message>
        <source>Refuse above this percentage</source>
        <translation>No enviar si supera este porcentaje</translation>
    </message>
    <message>
        <source>Refuse from this many records</source>
        <translation>No enviar desde tantos registros</translation>
    </message>
    <message>
        <source>Any error stops all files</source>
        <translation>Un error detiene todos los archivos</translation>
    </message>
    <message>
        <source>Never refuse a file</source>
        <translation>Enviar siempre</translation>
    </message>
    <message>
        <source>Records that are held back or rejected count as errors</source>
        <translation>Los registros retenidos o rechazados cuentan como errores</translation>
    </message>
    <message>
        <source>Amount of the error limit</source>
        <translation>Valor del límite de errores</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A kind of damage and a column: &quot;Extra delimiters in comments&quot;.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Give the error limit as a percentage from 0 to 100, or as a whole number of records from 1 on.</source>
        <translation>Indique el límite de errores como porcentaje de 0 a 100 o como número entero de registros a partir de 1.</translation>
    </message>
    <message>
        <source>Replace recipe</source>
        <translation>Reemplazar receta</translation>
    </message>
    <message>
        <source>Save recipe</source>
        <translation>Guardar receta</translation>
    </message>
    <message>
        <source>There is already a recipe “%1”. Replace it, or choose another name.</source>
        <translation>Ya existe una receta «%1». Reemplácela o elija otro nombre.</translation>
    </message>
    <message>
        <source>With no file name and no header to go by, no file will pick this recipe up by itself.</source>
        <translation>Sin un nombre de archivo ni un encabezado que sirvan de guía, esta receta no se aplicará sola a ningún archivo.</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>The recipe also keeps how this file is read, its columns, their types, rules and names, and the key. Suggestions that you accept all at once in Review become its standing choices.</source>
        <translation>La receta también guarda cómo se lee este archivo, sus columnas con sus tipos, reglas y nombres, y la clave. Las sugerencias que acepte en bloque en Revisión pasan a ser sus decisiones permanentes.</translation>
    </message>
    <message>
        <source>At no set time</source>
        <translation>Sin hora fija</translation>
    </message>
    <message>
        <source>Same name a&amp;gain</source>
        <translation>Mismo nombre otra ve&amp;z</translation>
    </message>
    <message>
        <source>A watch raises an alert if the feed’s file has not come by then</source>
        <translation>Una vigilancia lanza una alerta si el archivo de la fuente no ha llegado para entonces</translation>
    </message>
    <message>
        <source>any</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>Fi&amp;les are due</source>
        <translation>P&amp;lazo de los archivos</translation>
    </message>
    <message>
        <source>Alert on si&amp;ze</source>
        <translation>Alerta por tama&amp;ño</translation>
    </message>
    <message>
        <source>% more or fewer records than usual</source>
        <translation>% más o menos registros de lo habitual</translation>
    </message>
</context>
<context>
    <name>rowmend::RecipeListDialog</name>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>The recipe as TOML</source>
        <translation>La receta en TOML</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>&amp;Use for this file</source>
        <translation>&amp;Usar en este archivo</translation>
    </message>
    <message>
        <source>Use &amp;no recipe</source>
        <translation>&amp;No usar receta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Recipes for %1</source>
        <translation>Recetas para %1</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Files named</source>
        <translation>Archivos llamados</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>No válida</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>There are no recipes yet. Set a file up as you want it, and choose “Save as recipe”.</source>
        <translation>Aún no hay recetas. Configure un archivo como desee y elija «Guardar como receta».</translation>
    </message>
    <message>
        <source>Delete the recipe “%1”? That cannot be undone. What was loaded with it stays.</source>
        <translation>¿Eliminar la receta «%1»? No se puede deshacer. Lo que se cargó con ella se conserva.</translation>
    </message>
    <message>
        <source>Delete recipe</source>
        <translation>Eliminar receta</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
</context>
<context>
    <name>rowmend::RecordView</name>
    <message>
        <source>Fields of the selected record</source>
        <translation>Campos del registro seleccionado</translation>
    </message>
    <message>
        <source>No line is selected</source>
        <translation>No hay ninguna línea seleccionada</translation>
    </message>
    <message>
        <source>The left and right arrow keys go from record to record.</source>
        <translation>Las flechas izquierda y derecha pasan de un registro a otro.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Líneas %1 a %2</translation>
    </message>
    <message>
        <source>quarantined, so nothing loads</source>
        <translation>en cuarentena: no se carga nada</translation>
    </message>
    <message>
        <source>dropped, so nothing loads</source>
        <translation>se descarta: no se carga nada</translation>
    </message>
    <message>
        <source>every value loads as it came</source>
        <translation>todos los valores se cargan tal como llegaron</translation>
    </message>
    <message numerus="yes">
        <source>%Ln field(s) changed</source>
        <translation>
            <numerusform>%Ln campo modificado</numerusform>
            <numerusform>%Ln campos modificados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), %1</source>
        <translation>
            <numerusform>%Ln registro, %1</numerusform>
            <numerusform>%Ln registros, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::RejectedRowsCard</name>
    <message>
        <source>Rejected rows</source>
        <translation>Filas rechazadas</translation>
    </message>
    <message>
        <source>Fetch from &amp;another load…</source>
        <translation>Obtener de otra car&amp;ga…</translation>
    </message>
    <message>
        <source>Review the&amp;se</source>
        <translation>Revi&amp;sar estas</translation>
    </message>
    <message>
        <source>Review a&amp;ll</source>
        <translation>Revisar t&amp;odas</translation>
    </message>
    <message>
        <source>Rejected rows by error</source>
        <translation>Filas rechazadas, según el error</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Examples of the chosen error</source>
        <translation>Ejemplos del error elegido</translation>
    </message>
    <message>
        <source>Original file</source>
        <translation>Archivo original</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Open the rows with the chosen error in Review, to mend and restage them</source>
        <translation>Abrir en Revisión las filas con el error elegido, para corregirlas y reprocesarlas</translation>
    </message>
    <message>
        <source>Open all the rejected rows in Review, to mend and restage them</source>
        <translation>Abrir en Revisión todas las filas rechazadas, para corregirlas y reprocesarlas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) waiting</source>
        <translation>
            <numerusform>%Ln fila pendiente</numerusform>
            <numerusform>%Ln filas pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>This destination only stages files, so nothing here can reject a row.</source>
        <translation>Este destino solo sube archivos a un stage, así que aquí nada puede rechazar una fila.</translation>
    </message>
    <message>
        <source>No rejected rows are waiting.</source>
        <translation>No hay filas rechazadas pendientes.</translation>
    </message>
</context>
<context>
    <name>rowmend::RejectsCard</name>
    <message>
        <source>Values that would be rejected</source>
        <translation>Valores que se rechazarían</translation>
    </message>
    <message>
        <source>Show in Review</source>
        <translation>Ver en Revisión</translation>
    </message>
    <message>
        <source>Would be rejected</source>
        <translation>Se rechazarían</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Hold these records back, so that the rest loads in full. It can be undone.</source>
        <translation>Retener estos registros para que el resto se cargue por completo. Se puede deshacer.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Validando…</translation>
    </message>
    <message>
        <source>Quarantine %1</source>
        <translation>Poner %1 en cuarentena</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s), of which the first %1 are listed.</source>
        <translation>
            <numerusform>%Ln valor; se muestran los primeros %1.</numerusform>
            <numerusform>%Ln valores; se muestran los primeros %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) would keep their records from loading.</source>
        <translation>
            <numerusform>%Ln valor impediría cargar su registro.</numerusform>
            <numerusform>%Ln valores impedirían cargar sus registros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: this column is left out.</source>
        <translation>Nada: esta columna está excluida.</translation>
    </message>
    <message>
        <source>Nothing: every value fits.</source>
        <translation>Nada: todos los valores son válidos.</translation>
    </message>
    <message>
        <source>Nothing: this column takes any text. Choose a type to find the values that do not fit it.</source>
        <translation>Nada: esta columna admite cualquier texto. Elija un tipo para encontrar los valores que no se ajustan a él.</translation>
    </message>
    <message>
        <source>%1 (table)</source>
        <extracomment>%1 is such as &quot;too long&quot;.</extracomment>
        <translation>%1 (tabla)</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Let the push change the table’s column to %1</source>
        <translation>Dejar que el envío cambie la columna de la tabla a %1</translation>
    </message>
</context>
<context>
    <name>rowmend::RepairCard</name>
    <message>
        <source>Repair</source>
        <translation>Reparación</translation>
    </message>
    <message>
        <source>Dism&amp;iss…</source>
        <translation>De&amp;scartar…</translation>
    </message>
    <message>
        <source>Rein&amp;sert</source>
        <translation>Rei&amp;nsertar</translation>
    </message>
    <message>
        <source>As it was sent</source>
        <translation>Tal como se envió</translation>
    </message>
    <message>
        <source>As it will be reinserted</source>
        <translation>Tal como se reinsertará</translation>
    </message>
    <message>
        <source>Cannot be reinserted</source>
        <translation>No se puede reinsertar</translation>
    </message>
    <message>
        <source>Fits the table</source>
        <translation>Encaja en la tabla</translation>
    </message>
    <message>
        <source>May be rejected again</source>
        <translation>Puede rechazarse de nuevo</translation>
    </message>
    <message>
        <source>Needs a correction</source>
        <translation>Necesita una corrección</translation>
    </message>
</context>
<context>
    <name>rowmend::ResultExportButton</name>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Write all these rows to a CSV file</source>
        <translation>Escribir todas estas filas en un archivo CSV</translation>
    </message>
    <message>
        <source>Export rows</source>
        <translation>Exportar filas</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Archivos CSV</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportando %1…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Se exportó %Ln fila a %1.</numerusform>
            <numerusform>Se exportaron %Ln filas a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) got an apostrophe, so that a spreadsheet shows them as text.</source>
        <translation>
            <numerusform>%Ln valor recibió un apóstrofo para que una hoja de cálculo lo muestre como texto.</numerusform>
            <numerusform>%Ln valores recibieron un apóstrofo para que una hoja de cálculo los muestre como texto.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ReviewActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy &amp;whole records</source>
        <translation>Copiar registros &amp;enteros</translation>
    </message>
    <message>
        <source>C</source>
        <comment>copy records</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Copy raw &amp;lines</source>
        <translation>Copiar &amp;líneas originales</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <comment>copy raw lines</comment>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>&amp;Ir a la línea…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Take back your latest decision in this file</source>
        <translation>Revertir su última decisión en este archivo</translation>
    </message>
    <message>
        <source>Make the decision again that you took back</source>
        <translation>Volver a aplicar la decisión que revirtió</translation>
    </message>
    <message>
        <source>&amp;Next finding</source>
        <translation>Hallazgo &amp;siguiente</translation>
    </message>
    <message>
        <source>N</source>
        <comment>next</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Previous finding</source>
        <translation>Hallazgo a&amp;nterior</translation>
    </message>
    <message>
        <source>P</source>
        <comment>previous</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Least sure &amp;first</source>
        <translation>Dudosos &amp;primero</translation>
    </message>
    <message>
        <source>F</source>
        <comment>least sure first</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>Show &amp;only these lines</source>
        <translation>&amp;Mostrar solo estas líneas</translation>
    </message>
    <message>
        <source>O</source>
        <comment>only these lines</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>Record &amp;view</source>
        <translation>&amp;Vista de registro</translation>
    </message>
    <message>
        <source>V</source>
        <comment>record view</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>Visit the findings by how sure Rowmend is, not down the page</source>
        <translation>Recorrer los hallazgos según la certeza de Rowmend, no de arriba abajo</translation>
    </message>
    <message>
        <source>Hide all lines but those of the findings chosen in the side bar</source>
        <translation>Ocultar todas las líneas salvo las de los hallazgos elegidos en la barra lateral</translation>
    </message>
    <message>
        <source>List the selected record down the page, raw against healed</source>
        <translation>Mostrar en vertical el registro seleccionado, original frente a reparado</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Aceptar</translation>
    </message>
    <message>
        <source>A</source>
        <comment>accept</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Load these lines as the chosen reading has them</source>
        <translation>Cargar estas líneas según la lectura elegida</translation>
    </message>
    <message>
        <source>Accept all &amp;like this…</source>
        <translation>Acep&amp;tar similares…</translation>
    </message>
    <message>
        <source>L</source>
        <comment>accept all like this</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>Accept every waiting suggestion of this kind in this column</source>
        <translation>Aceptar todas las sugerencias pendientes de este tipo en esta columna</translation>
    </message>
    <message>
        <source>&amp;Edit fields…</source>
        <translation>&amp;Editar campos…</translation>
    </message>
    <message>
        <source>E</source>
        <comment>edit</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>Change the values of this record</source>
        <translation>Cambiar los valores de este registro</translation>
    </message>
    <message>
        <source>&amp;Quarantine</source>
        <translation>A &amp;cuarentena</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>quarantine</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>Keep these lines out of the load</source>
        <translation>Dejar estas líneas fuera de la carga</translation>
    </message>
    <message>
        <source>Join &amp;with the line above</source>
        <translation>&amp;Unir con la línea anterior</translation>
    </message>
    <message>
        <source>U</source>
        <comment>join upwards</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Read the line above and these lines as one record</source>
        <translation>Leer la línea anterior y estas líneas como un solo registro</translation>
    </message>
    <message>
        <source>&amp;Join with the line below</source>
        <translation>Unir con la línea si&amp;guiente</translation>
    </message>
    <message>
        <source>J</source>
        <comment>join</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>Read these lines and the line below as one record</source>
        <translation>Leer estas líneas y la siguiente como un solo registro</translation>
    </message>
    <message>
        <source>&amp;Split here</source>
        <translation>Dividir a&amp;quí</translation>
    </message>
    <message>
        <source>S</source>
        <comment>split</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Start a new record with this line, or inside it if it starts one already</source>
        <translation>Empezar un registro nuevo en esta línea, o dentro de ella si ya inicia uno</translation>
    </message>
    <message>
        <source>Split &amp;inside the line…</source>
        <translation>D&amp;ividir dentro de la línea…</translation>
    </message>
    <message>
        <source>I</source>
        <comment>split inside</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>Pick the place in this line where a new record starts</source>
        <translation>Elegir el punto de esta línea donde empieza un registro nuevo</translation>
    </message>
    <message>
        <source>&amp;Drop the line</source>
        <translation>&amp;Descartar la línea</translation>
    </message>
    <message>
        <source>D</source>
        <comment>drop</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Leave this one line out, since it is not a record</source>
        <translation>Excluir solo esta línea, porque no es un registro</translation>
    </message>
    <message>
        <source>Put &amp;back</source>
        <translation>Reinc&amp;orporar</translation>
    </message>
    <message>
        <source>B</source>
        <comment>put back</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>Load this dropped line as a record</source>
        <translation>Cargar como registro esta línea descartada</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>R</source>
        <comment>reset</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Take back your decision on these lines, and let Rowmend’s stand</source>
        <translation>Revertir su decisión sobre estas líneas y dejar la de Rowmend</translation>
    </message>
    <message>
        <source>Choose reading %1</source>
        <translation>Elegir la lectura %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisión</translation>
    </message>
    <message>
        <source>Show only records with t&amp;his value</source>
        <translation>Mostrar solo registros con este val&amp;or</translation>
    </message>
    <message>
        <source>Shift+O</source>
        <comment>only this value</comment>
        <translation>Shift+O</translation>
    </message>
    <message>
        <source>&amp;Accept their likeliest readings</source>
        <translation>&amp;Aceptar sus lecturas más probables</translation>
    </message>
    <message>
        <source>Keep them in &amp;quarantine, as seen</source>
        <translation>Dejarlos en &amp;cuarentena, como vistos</translation>
    </message>
    <message>
        <source>&amp;Drop them, since they are not records</source>
        <translation>&amp;Descartarlos, porque no son registros</translation>
    </message>
    <message>
        <source>All held-back records of this &amp;kind</source>
        <translation>Todos los registros retenidos de este tipo</translation>
    </message>
</context>
<context>
    <name>rowmend::ReviewPage</name>
    <message>
        <source>Drop a file that will not load</source>
        <translation>Suelte aquí un archivo que no se deje cargar</translation>
    </message>
    <message>
        <source>Rowmend finds split records, repeated headers and other damage in CSV, TSV and other delimited files, plain or compressed. It shows each repair beside the raw lines, and pushes what you approve to the warehouse.

Drop files or a folder anywhere on this window. They are never changed.</source>
        <translation>Rowmend encuentra registros partidos, encabezados repetidos y otros daños en archivos CSV, TSV y demás archivos delimitados, comprimidos o no. Muestra cada reparación junto a las líneas originales y envía al almacén lo que usted apruebe.

Suelte archivos o una carpeta en cualquier parte de esta ventana. Nunca se modifican.</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>Suelte aquí archivos o carpetas</translation>
    </message>
    <message>
        <source>FILES</source>
        <translation>ARCHIVOS</translation>
    </message>
    <message>
        <source>FINDINGS IN THIS FILE</source>
        <translation>HALLAZGOS DEL ARCHIVO</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>No se puede leer %1</translation>
    </message>
    <message>
        <source>Its inspection was cancelled.</source>
        <translation>Se canceló su inspección.</translation>
    </message>
    <message>
        <source>%1… %L2%</source>
        <translation>%1… %L2&#xa0;%</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Elegir todos</translation>
    </message>
</context>
<context>
    <name>rowmend::ReviewSession</name>
    <message>
        <source>There are no such findings.</source>
        <translation>No hay hallazgos de ese tipo.</translation>
    </message>
    <message>
        <source>That was the last one: back at the first.</source>
        <translation>Era el último: se vuelve al primero.</translation>
    </message>
    <message>
        <source>That was the first one: on to the last.</source>
        <translation>Era el primero: se pasa al último.</translation>
    </message>
    <message>
        <source>%1. That was the last one to decide.</source>
        <translation>%1. No queda nada más por decidir.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Se deshizo: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Se rehízo: %1</translation>
    </message>
    <message>
        <source>That changes nothing here</source>
        <translation>Eso no cambia nada aquí</translation>
    </message>
</context>
<context>
    <name>rowmend::RowGrid</name>
    <message numerus="yes">
        <source>%Ln row(s) selected</source>
        <translation>
            <numerusform>%Ln fila seleccionada</numerusform>
            <numerusform>%Ln filas seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Count: %1</source>
        <translation>Recuento: %1</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>Suma: %1</translation>
    </message>
    <message>
        <source>These are too many rows to copy. Export them instead.</source>
        <translation>Son demasiadas filas para copiarlas. Expórtelas.</translation>
    </message>
</context>
<context>
    <name>rowmend::RowsView</name>
    <message>
        <source>Month of %1</source>
        <extracomment>%1 is a column of dates.</extracomment>
        <translation>Mes de %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>Suma de %1</translation>
    </message>
    <message>
        <source>Show in Revie&amp;w</source>
        <translation>Ver en Re&amp;visión</translation>
    </message>
    <message>
        <source>Open the selected row’s file at its raw line</source>
        <translation>Abrir el archivo de la fila seleccionada en su línea original</translation>
    </message>
    <message>
        <source>Su&amp;m by</source>
        <translation>Su&amp;mar por</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>There is no table %1 in %2.</source>
        <translation>No hay ninguna tabla %1 en %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln grupo</numerusform>
            <numerusform>%Ln grupos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln row(s)</source>
        <translation>
            <numerusform>%1 de %Ln fila</numerusform>
            <numerusform>%1 de %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a heading to sort and to sum. Right-click a value to filter by it.</source>
        <translation>Haga clic en un encabezado para ordenar y sumar. Con el botón derecho en un valor, filtre por él.</translation>
    </message>
    <message>
        <source>Double-click a group to see its rows.</source>
        <translation>Haga doble clic en un grupo para ver sus filas.</translation>
    </message>
    <message>
        <source>This table has no column of numbers to sum. The Columns page gives a new table types.</source>
        <translation>Esta tabla no tiene columnas numéricas que sumar. La página Columnas da tipos a una tabla nueva.</translation>
    </message>
    <message>
        <source>Nothing: show the rows</source>
        <translation>Nada: mostrar las filas</translation>
    </message>
    <message>
        <source>The table has changed since it was counted. Choose Refresh.</source>
        <translation>La tabla ha cambiado desde que se contó. Elija Actualizar.</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>Sumando…</translation>
    </message>
    <message>
        <source>This row does not say which file and line it came from.</source>
        <translation>Esta fila no indica de qué archivo y línea procede.</translation>
    </message>
    <message>
        <source>&amp;Hide rows with “%1”</source>
        <translation>&amp;Ocultar las filas con «%1»</translation>
    </message>
    <message>
        <source>Show &amp;only rows with “%1”</source>
        <translation>&amp;Mostrar solo las filas con «%1»</translation>
    </message>
    <message>
        <source>&amp;Select the column</source>
        <translation>&amp;Seleccionar la columna</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
</context>
<context>
    <name>rowmend::RulesDialog</name>
    <message>
        <source>Rules and replacements</source>
        <translation>Reglas y reemplazos</translation>
    </message>
    <message>
        <source>&amp;Unique: no value comes twice in a file</source>
        <translation>Valores úni&amp;cos: ninguno se repite en un archivo</translation>
    </message>
    <message>
        <source>Any value. Or the allowed ones, one on each line</source>
        <translation>Cualquier valor. O los permitidos, uno por línea</translation>
    </message>
    <message>
        <source>One on each line, such as: Mueller GmbH -&gt; Müller GmbH</source>
        <translation>Uno por línea, p. ej.: Mueller GmbH -&gt; Müller GmbH</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>At &amp;least</source>
        <translation>Mí&amp;nimo</translation>
    </message>
    <message>
        <source>Such as -1000.5 or 2026-01-01</source>
        <translation>P. ej., -1000.5 o 2026-01-01</translation>
    </message>
    <message>
        <source>At &amp;most</source>
        <translation>Má&amp;ximo</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Patrón</translation>
    </message>
    <message>
        <source>A regular expression, such as RE-\d{5}</source>
        <translation>Una expresión regular, como RE-\d{5}</translation>
    </message>
    <message>
        <source>&amp;One of</source>
        <translation>&amp;Uno de</translation>
    </message>
    <message>
        <source>&amp;Words for missing</source>
        <translation>Palabras para «&amp;vacío»</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Values are replaced and converted first. A record that then breaks a rule is rejected.</source>
        <translation>Primero se reemplazan y convierten los valores. Si después un registro incumple una regla, se rechaza.</translation>
    </message>
    <message>
        <source>Rules for %1</source>
        <translation>Reglas para %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Write a limit as a number with a decimal point, or as a date like 2026-01-31.</source>
        <translation>Escriba el límite como un número con punto decimal o como una fecha del tipo 2026-01-31.</translation>
    </message>
    <message>
        <source>The pattern is not a regular expression. Check its brackets.</source>
        <translation>El patrón no es una expresión regular. Revise los paréntesis y corchetes.</translation>
    </message>
    <message>
        <source>Write each replacement as the old value, then -&gt;, then the new one.</source>
        <translation>Escriba cada reemplazo así: el valor antiguo, luego -&gt; y luego el nuevo.</translation>
    </message>
    <message>
        <source>One on each line. Leave empty to detect them (not in text)</source>
        <translation>Se detectan, salvo en texto. O una por línea</translation>
    </message>
</context>
<context>
    <name>rowmend::RunDialog</name>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Aprobado por</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Unaccounted for</source>
        <translation>Sin justificar</translation>
    </message>
    <message>
        <source>Nothing was staged.</source>
        <translation>No se subió nada al stage.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier run staged %Ln record(s) on %1, as delivery %2:</source>
        <translation>
            <numerusform>Una ejecución anterior subió %Ln registro al stage el %1, como entrega %2:</numerusform>
            <numerusform>Una ejecución anterior subió %Ln registros al stage el %1, como entrega %2:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) were staged on %1, as delivery %2:</source>
        <translation>
            <numerusform>Se subió %Ln registro al stage el %1, como entrega %2:</numerusform>
            <numerusform>Se subieron %Ln registros al stage el %1, como entrega %2:</numerusform>
        </translation>
    </message>
    <message>
        <source>no longer in the stage</source>
        <translation>ya no está en el stage</translation>
    </message>
    <message>
        <source>✕ The counts of this run do not add up. Compare the table with the staged parts before you rely on it.</source>
        <translation>✕ Los recuentos de esta ejecución no cuadran. Compare la tabla con las partes del stage antes de confiar en ella.</translation>
    </message>
    <message>
        <source>Only the workspace that made this run knows its parts and its decisions.</source>
        <translation>Solo el espacio de trabajo que hizo esta ejecución conoce sus partes y sus decisiones.</translation>
    </message>
    <message>
        <source>Alert “%1” on %2. %3</source>
        <translation>Alerta «%1» el %2. %3</translation>
    </message>
    <message>
        <source>Review the file</source>
        <translation>Revisar el archivo</translation>
    </message>
</context>
<context>
    <name>rowmend::RunModel</name>
    <message>
        <source>%1 · does not add up</source>
        <translation>%1 · no cuadra</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Raw lines</source>
        <translation>Líneas orig.</translation>
    </message>
    <message>
        <source>Records out</source>
        <translation>Reg. de salida</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Reparados</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Retenidos</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Cargados</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Aprobado por</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
</context>
<context>
    <name>rowmend::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
</context>
<context>
    <name>rowmend::S3Dialog</name>
    <message>
        <source>Open from S3</source>
        <translation>Abrir desde S3</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>An address that ends in / opens every file below it. The store is reached as by a destination in the same bucket, or else by your AWS settings.</source>
        <translation>Una dirección terminada en / abre todos los archivos que contiene. Se accede al servicio igual que un destino del mismo bucket o, si no lo hay, con sus ajustes de AWS.</translation>
    </message>
</context>
<context>
    <name>rowmend::SaveStatus</name>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>Cancelado. No se guardó nada.</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>No se guardó nada</translation>
    </message>
    <message>
        <source>Save healed file</source>
        <translation>Guardar archivo reparado</translation>
    </message>
    <message>
        <source>Save quarantine</source>
        <translation>Guardar cuarentena</translation>
    </message>
    <message>
        <source>Export HTML report</source>
        <translation>Exportar informe HTML</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln record(s) to %1.</source>
        <translation>
            <numerusform>Se guardó %Ln registro en %1.</numerusform>
            <numerusform>Se guardaron %Ln registros en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held-back record(s) went to %1.</source>
        <translation>
            <numerusform>%Ln registro retenido quedó en %1.</numerusform>
            <numerusform>%Ln registros retenidos quedaron en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln held-back record(s) to %1.</source>
        <translation>
            <numerusform>Se guardó %Ln registro retenido en %1.</numerusform>
            <numerusform>Se guardaron %Ln registros retenidos en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved the report to %1.</source>
        <translation>Se guardó el informe en %1.</translation>
    </message>
    <message>
        <source>Delimited text (%1)</source>
        <translation>Texto delimitado (%1)</translation>
    </message>
    <message>
        <source>Excel workbook (%1)</source>
        <translation>Libro de Excel (%1)</translation>
    </message>
    <message>
        <source>%1 still waits for an answer, and was read by the first one.</source>
        <translation>%1 aún espera una respuesta y se leyó según la primera.</translation>
    </message>
</context>
<context>
    <name>rowmend::SchedulePicker</name>
    <message>
        <source>Day of the week</source>
        <translation>Día de la semana</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>Día del mes</translation>
    </message>
    <message>
        <source>at</source>
        <extracomment>It stands before a time of day.</extracomment>
        <translation>a las</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Hora del día</translation>
    </message>
    <message>
        <source>Length of the gap</source>
        <translation>Duración del intervalo</translation>
    </message>
    <message>
        <source>Unit of the gap</source>
        <translation>Unidad del intervalo</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Expresión cron</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>Cada hora</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Cada día</translation>
    </message>
    <message>
        <source>Weekdays</source>
        <translation>De lunes a viernes</translation>
    </message>
    <message>
        <source>Every week on</source>
        <translation>Cada semana, el</translation>
    </message>
    <message>
        <source>Every month on day</source>
        <translation>Cada mes, el día</translation>
    </message>
    <message>
        <source>At least once in</source>
        <translation>Al menos una vez cada</translation>
    </message>
    <message>
        <source>Other, in cron’s notation</source>
        <translation>Otro, en notación cron</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>horas</translation>
    </message>
    <message>
        <source>days</source>
        <translation>días</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próxima vez: %1</translation>
    </message>
    <message>
        <source>Give the gap as a whole number.</source>
        <translation>Indique el intervalo con un número entero.</translation>
    </message>
    <message>
        <source>Give the minute, hour, day, month and weekday, and perhaps a time zone.</source>
        <translation>Indique minuto, hora, día, mes y día de la semana y, si quiere, una zona horaria.</translation>
    </message>
    <message>
        <source>Give the time as in 06:00 or 18:30.</source>
        <translation>Indique la hora como 06:00 o 18:30.</translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation>Cada día a las %1</translation>
    </message>
    <message>
        <source>Weekdays at %1</source>
        <translation>De lunes a viernes a las %1</translation>
    </message>
    <message>
        <source>Every %1 at %2</source>
        <translation>Cada %1 a las %2</translation>
    </message>
    <message>
        <source>Day %1 of each month at %2</source>
        <translation>El día %1 de cada mes a las %2</translation>
    </message>
    <message numerus="yes">
        <source>At least once in %Ln day(s)</source>
        <translation>
            <numerusform>Al menos una vez cada %Ln día</numerusform>
            <numerusform>Al menos una vez cada %Ln días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least once in %Ln hour(s)</source>
        <translation>
            <numerusform>Al menos una vez cada %Ln hora</numerusform>
            <numerusform>Al menos una vez cada %Ln horas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::Sentence</name>
    <message>
        <source>Its good rows have now been loaded. The others are among the table&apos;s rejected rows{1}.</source>
        <translation>Ya se han cargado sus filas correctas. Las demás están entre las filas rechazadas de la tabla{1}.</translation>
    </message>
    <message>
        <source>There is a recipe “%1” already. Choose another name, or replace it{1}.</source>
        <translation>Ya existe una receta «%1». Elija otro nombre o reemplácela{1}.</translation>
    </message>
    <message>
        <source>--in-warehouse replaces by one file only. Replace by the first, and add the others{1}.</source>
        <translation>--in-warehouse reemplaza con un solo archivo. Reemplace con el primero y añada los demás{1}.</translation>
    </message>
    <message>
        <source>Name files from rowmend rejects, or a table{1}.</source>
        <translation>Indique archivos de rowmend rejects o una tabla{1}.</translation>
    </message>
    <message>
        <source>%1 is not among the saved watches{1}.</source>
        <translation>%1 no está entre las vigilancias guardadas{1}.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check its name and folder.</source>
        <translation>%1 no existe. Compruebe su nombre y su carpeta.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check its permissions, or copy it to a local folder.</source>
        <translation>No se puede leer %1 (%2). Compruebe sus permisos o cópielo a una carpeta local.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file. Name a file in it, or open the folder in the window.</source>
        <translation>%1 es una carpeta, no un archivo. Indique uno de sus archivos o abra la carpeta en la ventana.</translation>
    </message>
    <message>
        <source>There is no space left to write %1 (%2). Free some disk space or choose another place, and try again.</source>
        <translation>No queda espacio para escribir %1 (%2). Libere espacio en disco o elija otra ubicación, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Check that its folder exists, has space and allows writing.</source>
        <translation>No se puede escribir %1 (%2). Compruebe que su carpeta exista, tenga espacio y permita escribir.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file. Raise the memory limit or close other programs, and try again.</source>
        <translation>No hay memoria suficiente para este archivo. Aumente el límite de memoria o cierre otros programas, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong (%1). Please report it.</source>
        <translation>Ocurrió un error inesperado (%1). Por favor, notifíquelo.</translation>
    </message>
    <message>
        <source>Column drift: the header of %1 is not that of recipe “%2”, so nothing was loaded. Open the file on the desktop to see how it differs.</source>
        <translation>Cambio de columnas: el encabezado de %1 no es el de la receta «%2», así que no se cargó nada. Abra el archivo en el escritorio para ver en qué difiere.</translation>
    </message>
    <message>
        <source>Table %1 would have more than the %2 columns that its warehouse allows. Leave some out, or save the healed file instead.</source>
        <translation>La tabla %1 tendría más de las %2 columnas que permite su almacén. Excluya algunas o guarde el archivo reparado.</translation>
    </message>
    <message>
        <source>Two columns would be loaded as “%1”. Rename one, or leave it out.</source>
        <translation>Dos columnas se cargarían como «%1». Cambie el nombre de una o exclúyala.</translation>
    </message>
    <message>
        <source>Every column is left out. Choose at least one to load.</source>
        <translation>Todas las columnas están excluidas. Elija al menos una para cargar.</translation>
    </message>
    <message>
        <source>Table %1 rejected more rows than the error limit allows, so the load was undone. The first error: %2. Mend the rows, or load the rest{1}.</source>
        <translation>La tabla %1 rechazó más filas de las que permite el límite de errores, así que la carga se deshizo. El primer error: %2. Corrija las filas o cargue el resto{1}.</translation>
    </message>
    <message>
        <source>Destination %1 only stages files, and has no warehouse to ask or to take rows out of. Add to it instead, or give it an ODBC connection.</source>
        <translation>El destino %1 solo sube archivos a un stage y no tiene un almacén que consultar ni del que quitar filas. Limítese a añadir datos o asígnele una conexión ODBC.</translation>
    </message>
    <message>
        <source>Delivery %1 was cut off with only some of its parts in %2. Push its file again with the same decisions, or delete those parts.</source>
        <translation>La entrega %1 se interrumpió con solo algunas de sus partes en %2. Vuelva a enviar su archivo con las mismas decisiones o elimine esas partes.</translation>
    </message>
    <message>
        <source>There is no table %1 in destination %2. Check its name and its schema.</source>
        <translation>No existe la tabla %1 en el destino %2. Compruebe su nombre y su esquema.</translation>
    </message>
    <message>
        <source>Delivery %1 of %2 is still on its way through a pipe or a channel, so its rows cannot be taken out yet. Try again once it has ended.</source>
        <translation>La entrega %1 de %2 sigue en camino por un pipe o un canal, así que aún no se pueden quitar sus filas. Vuelva a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>Only PostgreSQL and Snowflake can heal in SQL, and destination %1 is neither. Push the file from the desktop.</source>
        <translation>Solo PostgreSQL y Snowflake pueden reparar en SQL, y el destino %1 no es ninguno de los dos. Envíe el archivo desde el escritorio.</translation>
    </message>
    <message>
        <source>Rows that the warehouse rejected: %1. The first error: %2. They are kept there, to be mended and restaged{1}.</source>
        <translation>Filas que el almacén rechazó: %1. Primer error: %2. Se conservan allí para corregirlas y reprocesarlas{1}.</translation>
    </message>
    <message>
        <source>%1 has more than 100,000 columns, the limit. Check its delimiter and line ends.</source>
        <translation>%1 supera el límite de 100&#xa0;000 columnas. Compruebe su delimitador y sus finales de línea.</translation>
    </message>
    <message>
        <source>No header starts on line %1. Name a line at the top of the file, or none{1}.</source>
        <translation>En la línea %1 no empieza ningún encabezado. Indique una línea del principio del archivo, o ninguna{1}.</translation>
    </message>
    <message>
        <source>The lines of %1 do not add up, so nothing was written. This is a fault in Rowmend; please report it.</source>
        <translation>Las líneas de %1 no cuadran, así que no se escribió nada. Es un error de Rowmend; por favor, notifíquelo.</translation>
    </message>
    <message>
        <source>Each record needs exactly one value for each column, %1 in all. Add or remove fields until it has.</source>
        <translation>Cada registro necesita exactamente un valor por columna, %1 en total. Añada o quite campos hasta lograrlo.</translation>
    </message>
    <message>
        <source>Split records</source>
        <translation>Registros partidos</translation>
    </message>
    <message>
        <source>Wrapped at one width</source>
        <translation>Partidos a un ancho fijo</translation>
    </message>
    <message>
        <source>Continuation rows</source>
        <translation>Filas de continuación</translation>
    </message>
    <message>
        <source>Extra delimiters</source>
        <translation>Delimitadores de más</translation>
    </message>
    <message>
        <source>Surplus empty fields</source>
        <translation>Campos vacíos de más</translation>
    </message>
    <message>
        <source>Lost delimiters</source>
        <translation>Delimitadores perdidos</translation>
    </message>
    <message>
        <source>Glued records</source>
        <translation>Registros pegados</translation>
    </message>
    <message>
        <source>Several records stand on one line</source>
        <translation>Hay varios registros en una misma línea</translation>
    </message>
    <message>
        <source>Other delimiter</source>
        <translation>Otro delimitador</translation>
    </message>
    <message>
        <source>The record is written with another delimiter than the rest</source>
        <translation>El registro usa un delimitador distinto al del resto</translation>
    </message>
    <message>
        <source>Stray quotes</source>
        <translation>Comillas sueltas</translation>
    </message>
    <message>
        <source>Lines in quotes</source>
        <translation>Líneas entre comillas</translation>
    </message>
    <message>
        <source>The whole line is wrapped in quotes</source>
        <translation>Toda la línea está entre comillas</translation>
    </message>
    <message>
        <source>Doubled quotes</source>
        <translation>Comillas duplicadas</translation>
    </message>
    <message>
        <source>Every quote mark on the line is written twice</source>
        <translation>Todas las comillas de la línea están escritas dos veces</translation>
    </message>
    <message>
        <source>Wrong encoding</source>
        <translation>Codificación errónea</translation>
    </message>
    <message>
        <source>Mojibake</source>
        <translation>Mojibake</translation>
    </message>
    <message>
        <source>The text was once misread as Windows-1252, so that “é” became “Ã©”</source>
        <translation>El texto se leyó alguna vez por error como Windows-1252, y «é» se convirtió en «Ã©»</translation>
    </message>
    <message>
        <source>NUL bytes</source>
        <translation>Bytes NUL</translation>
    </message>
    <message>
        <source>The line holds NUL bytes</source>
        <translation>La línea contiene bytes NUL</translation>
    </message>
    <message>
        <source>File marks</source>
        <translation>Marcas de archivo</translation>
    </message>
    <message>
        <source>The line holds a byte order mark, a page break or an end-of-file mark</source>
        <translation>La línea contiene una marca de orden de bytes, un salto de página o una marca de fin de archivo</translation>
    </message>
    <message>
        <source>Repeated headers</source>
        <translation>Encabezados repetidos</translation>
    </message>
    <message>
        <source>The header is repeated here</source>
        <translation>El encabezado se repite aquí</translation>
    </message>
    <message>
        <source>Reordered headers</source>
        <translation>Encabezados reordenados</translation>
    </message>
    <message>
        <source>The header comes again in another order, and the records below it are matched by name</source>
        <translation>El encabezado reaparece en otro orden, y los registros siguientes se asignan por nombre</translation>
    </message>
    <message>
        <source>Damaged header</source>
        <translation>Encabezado dañado</translation>
    </message>
    <message>
        <source>Blank lines</source>
        <translation>Líneas en blanco</translation>
    </message>
    <message>
        <source>The line is blank</source>
        <translation>La línea está en blanco</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Títulos</translation>
    </message>
    <message>
        <source>The line is a title or page heading</source>
        <translation>La línea es un título o una cabecera de página</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>The line is a comment</source>
        <translation>La línea es un comentario</translation>
    </message>
    <message>
        <source>Rulers</source>
        <translation>Rayas divisorias</translation>
    </message>
    <message>
        <source>The line is a ruler</source>
        <translation>La línea es una raya divisoria</translation>
    </message>
    <message>
        <source>Units rows</source>
        <translation>Filas de unidades</translation>
    </message>
    <message>
        <source>The line gives units or types for the columns</source>
        <translation>La línea indica unidades o tipos de las columnas</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>The line reads as a total</source>
        <translation>La línea parece un total</translation>
    </message>
    <message>
        <source>Footnotes</source>
        <translation>Notas al pie</translation>
    </message>
    <message>
        <source>The line is a note below the table</source>
        <translation>La línea es una nota al pie de la tabla</translation>
    </message>
    <message>
        <source>Trailers</source>
        <translation>Líneas de cierre</translation>
    </message>
    <message>
        <source>Header on several rows</source>
        <translation>Encabezado de varias filas</translation>
    </message>
    <message>
        <source>No single row of the header names every column</source>
        <translation>Ninguna fila del encabezado nombra por sí sola todas las columnas</translation>
    </message>
    <message>
        <source>Interrupted writes</source>
        <translation>Escrituras interrumpidas</translation>
    </message>
    <message>
        <source>The line has extra text that is no part of the record</source>
        <translation>La línea contiene texto adicional que no forma parte del registro</translation>
    </message>
    <message>
        <source>Misplaced values</source>
        <translation>Valores desplazados</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>Truncados</translation>
    </message>
    <message>
        <source>Missing fields</source>
        <translation>Campos faltantes</translation>
    </message>
    <message>
        <source>Too many fields</source>
        <translation>Demasiados campos</translation>
    </message>
    <message>
        <source>Stray text</source>
        <translation>Texto suelto</translation>
    </message>
    <message>
        <source>The line is no record, and fits neither of its neighbours</source>
        <translation>La línea no es un registro ni encaja con ninguna de las contiguas</translation>
    </message>
    <message>
        <source>Log messages</source>
        <translation>Mensajes de log</translation>
    </message>
    <message>
        <source>The line is an error or log message, not a record</source>
        <translation>La línea es un mensaje de error o de log, no un registro</translation>
    </message>
    <message>
        <source>Other record types</source>
        <translation>Otros tipos de registro</translation>
    </message>
    <message>
        <source>The line starts with another record type than the rest</source>
        <translation>La línea empieza con un tipo de registro distinto al del resto</translation>
    </message>
    <message>
        <source>Schema drift</source>
        <translation>Cambio de esquema</translation>
    </message>
    <message>
        <source>Cut at one width</source>
        <translation>Cortados a un ancho fijo</translation>
    </message>
    <message>
        <source>Inserted text</source>
        <translation>Texto insertado</translation>
    </message>
    <message>
        <source>Like many others, the record breaks at text that another program may have written</source>
        <translation>Como muchos otros, el registro se parte en un texto que pudo escribir otro programa</translation>
    </message>
    <message>
        <source>Unusual line breaks</source>
        <translation>Saltos de línea inusuales</translation>
    </message>
    <message>
        <source>Like many others, the record is split where no person would have pressed Enter</source>
        <translation>Como muchos otros, el registro está partido donde nadie habría pulsado Intro</translation>
    </message>
    <message>
        <source>Added field</source>
        <translation>Campo añadido</translation>
    </message>
    <message>
        <source>Like many others, the record has a field too many, which may be a value of its own</source>
        <translation>Como muchos otros, el registro tiene un campo de más, que puede ser un valor aparte</translation>
    </message>
    <message>
        <source>Removed field</source>
        <translation>Campo eliminado</translation>
    </message>
    <message>
        <source>Like many others, the record lacks a field, which may have been left out</source>
        <translation>Como a muchos otros, al registro le falta un campo, que pudo haberse omitido</translation>
    </message>
    <message>
        <source>Edited records</source>
        <translation>Registros editados</translation>
    </message>
    <message>
        <source>Dropped lines</source>
        <translation>Líneas descartadas</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartados</translation>
    </message>
    <message>
        <source>Nothing was loaded. Review the file in Rowmend, or send its producer a report{1} and ask for it again.</source>
        <translation>No se cargó nada. Revise el archivo en Rowmend, o envíe un informe a quien lo genera{1} y pídalo de nuevo.</translation>
    </message>
    <message>
        <source>The output %1 is the input file, and Rowmend never changes its source. Choose another name.</source>
        <translation>La salida %1 es el archivo de entrada, y Rowmend nunca modifica el original. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 is named for two outputs. Give the healed file, the report and the quarantine a place each.</source>
        <translation>Se indicó %1 para dos salidas. Use una ubicación distinta para el archivo reparado, el informe y la cuarentena.</translation>
    </message>
    <message>
        <source>“%1” is not a usable regular expression (%2). Correct it, or search for plain text.</source>
        <translation>«%1» no es una expresión regular válida (%2). Corríjala o busque texto simple.</translation>
    </message>
    <message>
        <source>Recipe “%1” fits, but it opens files in another way, and a pipe cannot be read twice. Name it{1}.</source>
        <translation>La receta «%1» coincide, pero abre los archivos de otra forma, y una tubería no se puede leer dos veces. Indíquela por su nombre{1}.</translation>
    </message>
    <message>
        <source>There is an open question about how to read %1. Answer it first, so that the recipe keeps the answer.</source>
        <translation>Hay una pregunta pendiente sobre cómo leer %1. Respóndala primero, para que la receta conserve la respuesta.</translation>
    </message>
    <message>
        <source>The webhook&apos;s address is a secret and must travel encrypted, so it must start with https://. Change its variable.</source>
        <translation>La dirección del webhook es un secreto, así que debe empezar por https://. Cambie su variable.</translation>
    </message>
    <message>
        <source>%1 did not take the alert (%2). Check the settings for alerts.</source>
        <translation>%1 no aceptó la alerta (%2). Compruebe los ajustes de alertas.</translation>
    </message>
    <message>
        <source>The held-back lines wait among the table&apos;s rejected rows, to be reviewed on the desktop{1}.</source>
        <translation>Las líneas retenidas esperan entre las filas rechazadas de la tabla, para revisarlas en el escritorio{1}.</translation>
    </message>
    <message>
        <source>it stays as it came, unless you ask for it to be mended{1}</source>
        <translation>queda tal como llegó, salvo que pida corregirlo{1}</translation>
    </message>
    <message>
        <source>Several recipes match this file (%1), so none is used. Choose one before it is pushed{1}.</source>
        <translation>Varias recetas coinciden con este archivo (%1), así que no se usa ninguna. Elija una antes de enviarlo{1}.</translation>
    </message>
    <message>
        <source>Only %1 is read from this archive, and not %2. To read another, name it{1}.</source>
        <translation>De este archivo comprimido solo se lee %1, y no %2. Para leer otro, indique su nombre{1}.</translation>
    </message>
    <message>
        <source>To push what there is, allow incomplete files{1}.</source>
        <translation>Para enviar lo que hay, permita los archivos incompletos{1}.</translation>
    </message>
    <message>
        <source>Too broken to push: it holds back %1 of %2 records, which is over the error limit. Review them, or push the rest anyway{1}.</source>
        <translation>Demasiado dañado para enviarlo: retiene %1 de %2 registros, lo que supera el límite de errores. Revíselos o envíe el resto de todos modos{1}.</translation>
    </message>
    <message>
        <source>Table %1 has already had %2 files of this name with other content: %3. Choose the one whose rows this file replaces{1}, or add or skip this file{2}.</source>
        <translation>La tabla %1 ya recibió %2 archivos con este nombre y otro contenido: %3. Elija aquel cuyas filas reemplaza este{1}, o añada u omita este archivo{2}.</translation>
    </message>
    <message>
        <source>Table %1 has already had a file of this name with other content: %2. Choose whether this one replaces its rows, is added to them, or is skipped{1}.</source>
        <translation>La tabla %1 ya recibió un archivo con este nombre y otro contenido: %2. Elija si este reemplaza sus filas, se añade a ellas o se omite{1}.</translation>
    </message>
    <message>
        <source>This file was delivered to table %1, but the table no longer has any of its rows. Send it again if they are to come back{1}.</source>
        <translation>Este archivo se entregó a la tabla %1, pero la tabla ya no tiene ninguna de sus filas. Envíelo de nuevo si deben volver{1}.</translation>
    </message>
    <message>
        <source>This file has no records to load, and would remove rows from table %1 (%2). If that is right, say so{1}.</source>
        <translation>Este archivo no tiene registros que cargar y quitaría filas de la tabla %1 (%2). Si es correcto, confírmelo{1}.</translation>
    </message>
    <message>
        <source>Records that were already delivered now read differently (at least %1), and are not sent a second time. To put the table right, replace this file&apos;s rows{1}.</source>
        <translation>Hay registros ya entregados que ahora se leen de otra forma (al menos %1), y no se envían por segunda vez. Para corregir la tabla, reemplace las filas de este archivo{1}.</translation>
    </message>
    <message>
        <source>Some rows that this file sent earlier are no longer in table %1. Send it again if they are to come back{1}.</source>
        <translation>Algunas filas que este archivo envió antes ya no están en la tabla %1. Envíelo de nuevo si deben volver{1}.</translation>
    </message>
    <message>
        <source>Table %1 has fewer rows than were delivered, and without _delivery_id it is not known whose are missing. To be sure, push all its files together{1}.</source>
        <translation>La tabla %1 tiene menos filas de las entregadas, y sin _delivery_id no se sabe cuáles faltan. Para asegurarse, envíe todos sus archivos juntos{1}.</translation>
    </message>
    <message>
        <source>Nothing is added: these rows have been restaged, or their delivery has been withdrawn. Fetch any that still wait{1}.</source>
        <translation>No se añade nada: estas filas ya se reenviaron, o se retiró su entrega. Obtenga las que aún esperan{1}.</translation>
    </message>
    <message>
        <source>Recipe “%1” has this file&apos;s columns, but is meant for files of other names. Confirm the recipe{1}, or name a table{2}.</source>
        <translation>La receta «%1» tiene las columnas de este archivo, pero es para archivos con otros nombres. Confirme la receta{1} o indique una tabla{2}.</translation>
    </message>
    <message>
        <source>Earlier files of this feed went to a table for each month. Say whether this one goes to %1 or to %2{1}.</source>
        <translation>Los archivos anteriores de esta fuente fueron a una tabla por mes. Indique si este va a %1 o a %2{1}.</translation>
    </message>
    <message>
        <source>No recipe matches this file, so it waits for a person. Review it and save a recipe, or name a table{1}.</source>
        <translation>Ninguna receta coincide con este archivo, así que espera a que alguien lo atienda. Revíselo y guarde una receta, o indique una tabla{1}.</translation>
    </message>
    <message>
        <source>That needs Snowflake, and destination %1 connects to another database. Check its stage and its connection string.</source>
        <translation>Eso requiere Snowflake, y el destino %1 se conecta a otra base de datos. Compruebe su stage y su cadena de conexión.</translation>
    </message>
    <message>
        <source>Snowflake cannot read the stage of destination %1. Use an internal stage (@DB.SCHEMA.STAGE), or an S3 stage with its external_stage.</source>
        <translation>Snowflake no puede leer el stage del destino %1. Use un stage interno (@DB.SCHEMA.STAGE) o uno de S3 con su external_stage.</translation>
    </message>
    <message>
        <source>Snowflake does not give the status of pipe %1 (%2), so its loads could not be followed. Grant MONITOR on the pipe to this role.</source>
        <translation>Snowflake no da el estado del pipe %1 (%2), así que no se podrían seguir sus cargas. Conceda MONITOR sobre el pipe a este rol.</translation>
    </message>
    <message>
        <source>Lock table %1 must have exactly one row. Drop it, and the next push creates it again.</source>
        <translation>La tabla de bloqueo %1 debe tener exactamente una fila. Elimínela y el próximo envío la creará de nuevo.</translation>
    </message>
    <message>
        <source>Snowflake rejected rows for table %1 and did not hand them all back, so the load was undone. The first error: %2. Mend that, or set ERROR_LOGGING = TRUE on the table.</source>
        <translation>Snowflake rechazó filas de la tabla %1 y no las devolvió todas, así que se deshizo la carga. El primer error: %2. Corríjalo, o ponga ERROR_LOGGING = TRUE en la tabla.</translation>
    </message>
    <message>
        <source>Snowflake did not take %1 (%2), and the table is as it was. Check that the destination names the right stage, and push again.</source>
        <translation>Snowflake no aceptó %1 (%2), y la tabla no cambió. Compruebe que el destino indique el stage correcto y vuelva a enviar.</translation>
    </message>
    <message>
        <source>The path of the workspace, %1, holds *, ? or [, which Snowflake&apos;s PUT takes for a pattern. Move the workspace.</source>
        <translation>La ruta del espacio de trabajo, %1, contiene *, ? o [, que el PUT de Snowflake interpreta como un patrón. Mueva el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Snowflake heals files that are on a stage, and “%1” is not one. Name it as @DB.SCHEMA.STAGE/path/file.</source>
        <translation>Snowflake repara archivos que están en un stage, y «%1» no lo está. Indíquelo como @DB.SCHEMA.STAGE/ruta/archivo.</translation>
    </message>
    <message>
        <source>%1 is not an RSA private key in PEM form, or its passphrase is wrong. Check private_key_file and passphrase_env.</source>
        <translation>%1 no es una clave privada RSA en formato PEM, o su frase de contraseña es incorrecta. Compruebe private_key_file y passphrase_env.</translation>
    </message>
    <message>
        <source>Destination %1 has no key pair to call Snowflake with. Give it account, user and private_key_file, or let its pipe auto-ingest.</source>
        <translation>El destino %1 no tiene un par de claves con el que llamar a Snowflake. Asígnele account, user y private_key_file, o deje que su pipe use la ingesta automática.</translation>
    </message>
    <message>
        <source>Snowflake did not answer for destination %1 after several tries (%2). Try again later: no record will arrive twice.</source>
        <translation>Snowflake no respondió para el destino %1 tras varios intentos (%2). Vuelva a intentarlo más tarde: ningún registro llegará dos veces.</translation>
    </message>
    <message>
        <source>Snowflake refused a request of destination %1 (%2). Check the account and the pipe, and try again: no record will arrive twice.</source>
        <translation>Snowflake rechazó una solicitud del destino %1 (%2). Compruebe la cuenta y el pipe, y vuelva a intentarlo: ningún registro llegará dos veces.</translation>
    </message>
    <message>
        <source>Snowflake denied destination %1 access, also with a new token (%2). Reopening cannot help. Check the user, its public key and its role&apos;s rights, and try again.</source>
        <translation>Snowflake denegó el acceso al destino %1, incluso con un token nuevo (%2). Reabrir no servirá. Compruebe el usuario, su clave pública y los permisos de su rol, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Destination %1 names no pipe for this table. Give it one, or name the pipe or the table{1}.</source>
        <translation>El destino %1 no indica ningún pipe para esta tabla. Asígnele uno, o indique el pipe o la tabla{1}.</translation>
    </message>
    <message>
        <source>Pipe %1 would not load these records as they are, so nothing was staged. Its COPY needs: %2. The set-up scripts have one that fits{1}.</source>
        <translation>El pipe %1 no cargaría estos registros tal como están, así que no se subió nada al stage. Su COPY necesita: %2. Los scripts de configuración incluyen uno adecuado{1}.</translation>
    </message>
    <message>
        <source>There is no table %1 in destination %2, and a pipe cannot create one. Run the set-up scripts first{1}.</source>
        <translation>No existe la tabla %1 en el destino %2, y un pipe no puede crearla. Ejecute antes los scripts de configuración{1}.</translation>
    </message>
    <message>
        <source>Pipe %2 has no skipped or ignored file %1 that is still on its stage, or it is a part that a colleague pushed. Choose one from its list{1}.</source>
        <translation>El pipe %2 no tiene ningún archivo %1 omitido o ignorado que siga en su stage, o es una parte que envió otra persona. Elija uno de su lista{1}.</translation>
    </message>
    <message>
        <source>A push of %1 to destination %2 was cut off, and some of its rows may still arrive. Push it there again, or withdraw that delivery{1}.</source>
        <translation>Un envío de %1 al destino %2 se interrumpió y algunas de sus filas aún pueden llegar. Envíelo allí de nuevo o retire esa entrega{1}.</translation>
    </message>
    <message>
        <source>Channel %1 had to be reopened again and again (%2). See that nothing else writes to it, and push the file again: no record will arrive twice.</source>
        <translation>Hubo que reabrir el canal %1 una y otra vez (%2). Asegúrese de que nada más escribe en él y vuelva a enviar el archivo: ningún registro llegará dos veces.</translation>
    </message>
    <message>
        <source>Channel %1 is invalid, and reopening alone will not help (%2). Restore the pipe or the table, or mend its columns. Then resume it{1}.</source>
        <translation>El canal %1 no es válido, y no bastará con reabrirlo (%2). Restaure el pipe o la tabla, o corrija sus columnas. Después, reanúdelo{1}.</translation>
    </message>
    <message>
        <source>Snowflake no longer knows how far channel %1 had come, so going on might double rows. Withdraw delivery %2{1}, and push its file again.</source>
        <translation>Snowflake ya no sabe hasta dónde había llegado el canal %1, así que continuar podría duplicar filas. Retire la entrega %2{1} y vuelva a enviar su archivo.</translation>
    </message>
    <message>
        <source>Record %2 of %1 is over the 4 MB that a channel takes at once, so nothing was sent. Push the file to a destination that loads by COPY.</source>
        <translation>El registro %2 de %1 supera los 4 MB que un canal admite de una vez, así que no se envió nada. Envíe el archivo a un destino que cargue mediante COPY.</translation>
    </message>
    <message>
        <source>Error logging is off for table %1, so Snowflake keeps none of the rows that it rejects. Turn it on first{1}.</source>
        <translation>El registro de errores está desactivado en la tabla %1, así que Snowflake no conserva ninguna de las filas que rechaza. Actívelo antes{1}.</translation>
    </message>
    <message>
        <source>The error table of %1 has rows that nobody has dealt with (%2), so it was not emptied. Reinsert or dismiss them first.</source>
        <translation>La tabla de errores de %1 tiene filas sin resolver (%2), así que no se vació. Reinsértelas o descártelas antes.</translation>
    </message>
    <message>
        <source>%1: this line is not a JSON object with an id and a row, so nothing was reinserted. Mend it, and keep each object on one line.</source>
        <translation>%1: esta línea no es un objeto JSON con id y row, así que no se reinsertó nada. Corríjala y mantenga cada objeto en una sola línea.</translation>
    </message>
    <message>
        <source>They only add rows, and recipe “%1” replaces some. Watch this feed from the desktop.</source>
        <translation>Solo añaden filas, y la receta «%1» reemplaza algunas. Vigile esta fuente desde el escritorio.</translation>
    </message>
    <message>
        <source>The pipe skipped its file. Records not loaded: %1. The first error: %2. Review it among the pipe&apos;s files{1}.</source>
        <translation>El pipe omitió su archivo, así que hay %1 registros sin cargar. Primer error: %2. Revíselo entre los archivos del pipe{1}.</translation>
    </message>
    <message>
        <source>Rows that the channel rejected: %1. The last error: %2. With error logging on they are in the error table{1}; otherwise find them in the file, and push them alone.</source>
        <translation>Filas que rechazó el canal: %1. El último error: %2. Con el registro de errores activado están en la tabla de errores{1}; si no, búsquelas en el archivo y envíe solo esas.</translation>
    </message>
    <message>
        <source>Rows that the channel rejected: %1. The last error: %2. With error logging on they are in the error table{1}; otherwise withdraw the delivery and push it again.</source>
        <translation>Filas que el canal rechazó: %1. Último error: %2. Con el registro de errores activado, están en la tabla de errores{1}; si no, retire la entrega y vuelva a enviarla.</translation>
    </message>
    <message>
        <source>Rows that the pipe rejected: %1. The first error: %2. They are among the table&apos;s rejected rows{1}.</source>
        <translation>Filas que el pipe rechazó: %1. Primer error: %2. Están entre las filas rechazadas de la tabla{1}.</translation>
    </message>
    <message>
        <source>Fill in the ARN of the AWS role that Snowflake is to assume{1}.</source>
        <translation>Indique el ARN del rol de AWS que debe asumir Snowflake{1}.</translation>
    </message>
    <message>
        <source>It has not reported on the file for an hour. Check the bucket&apos;s notifications, and refresh the pipe{1}.</source>
        <translation>Lleva una hora sin informar sobre el archivo. Compruebe las notificaciones del bucket y actualice el pipe{1}.</translation>
    </message>
    <message>
        <source>Files wait until it is resumed{1}.</source>
        <translation>Los archivos esperan hasta que se reanude{1}.</translation>
    </message>
    <message>
        <source>Check the connection and the pipe{1}.</source>
        <translation>Compruebe la conexión y el pipe{1}.</translation>
    </message>
    <message>
        <source>Resume it: it goes on just past its last committed offset{1}.</source>
        <translation>Reanúdelo: continuará justo después de su último offset confirmado{1}.</translation>
    </message>
    <message>
        <source>Reopen it, and have its writer go on just past the last committed offset{1}.</source>
        <translation>Reábralo y haga que su emisor continúe justo después del último offset confirmado{1}.</translation>
    </message>
    <message>
        <source>This is a record of a file. Fetch it into the table&apos;s rejected rows, and mend it there{1}.</source>
        <translation>Es un registro de un archivo. Llévelo a las filas rechazadas de la tabla y corríjalo allí{1}.</translation>
    </message>
    <message>
        <source>The endpoint %1 is not encrypted. Use https://, or set allow_http = true in the bucket&apos;s destination if the network is safe.</source>
        <translation>El punto de conexión %1 no está cifrado. Use https://, o ponga allow_http = true en el destino del bucket si la red es segura.</translation>
    </message>
    <message>
        <source>No AWS keys were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or put keys into profile %1. For a role or single sign-on, export its keys first.</source>
        <translation>No se encontraron claves de AWS. Defina AWS_ACCESS_KEY_ID y AWS_SECRET_ACCESS_KEY, o ponga claves en el perfil %1. Si usa un rol o inicio de sesión único, exporte antes sus claves.</translation>
    </message>
    <message>
        <source>%1 could not be reached after several tries (%2). Check the endpoint and the network, and try again.</source>
        <translation>No se pudo conectar con %1 tras varios intentos (%2). Compruebe el punto de conexión y la red, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The store refused the request for %1 (%2). Check the name, the region, the keys and their permissions.</source>
        <translation>El servicio de almacenamiento denegó la solicitud de %1 (%2). Compruebe el nombre, la región, las claves y sus permisos.</translation>
    </message>
    <message>
        <source>%1 is empty. Check that the export or transfer that made it has finished.</source>
        <translation>%1 está vacío. Compruebe que haya terminado la exportación o transferencia que lo creó.</translation>
    </message>
    <message>
        <source>%1 is a binary file, not delimited text. Export its data as CSV; if it is text after all, name its encoding{1}.</source>
        <translation>%1 es un archivo binario, no texto delimitado. Exporte sus datos como CSV; si en realidad es texto, indique su codificación{1}.</translation>
    </message>
    <message>
        <source>%1 is packed with %2, which Rowmend does not read. Unpack it first, or use gzip or zip.</source>
        <translation>%1 está comprimido con %2, que Rowmend no lee. Descomprímalo antes, o use gzip o zip.</translation>
    </message>
    <message>
        <source>%1 is a damaged, incomplete or encrypted archive (%2). Ask for the file again, or unpack it yourself.</source>
        <translation>%1 es un archivo comprimido dañado, incompleto o cifrado (%2). Pida el archivo de nuevo o descomprímalo usted.</translation>
    </message>
    <message>
        <source>The archive %1 holds several files: %2. Unpack it, or name one of them{1}.</source>
        <translation>El archivo comprimido %1 contiene varios archivos: %2. Descomprímalo o indique uno de ellos{1}.</translation>
    </message>
    <message>
        <source>The archive %1 has no file of that name. Choose one of: %2.</source>
        <translation>El archivo comprimido %1 no contiene ninguno con ese nombre. Elija uno de estos: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Use a name such as UTF-8, UTF-16LE, windows-1252 or Shift_JIS.</source>
        <translation>«%1» no es una codificación conocida. Use un nombre como UTF-8, UTF-16LE, windows-1252 o Shift_JIS.</translation>
    </message>
    <message>
        <source>%1 has a line of more than 64 MiB, the limit for one record. Check that it is delimited text with line ends.</source>
        <translation>%1 tiene una línea de más de 64 MiB, el límite para un registro. Compruebe que sea texto delimitado con finales de línea.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than 1 GiB and more than 300 times its size, the limit. If you trust it, unpack it yourself.</source>
        <translation>Al descomprimirse, %1 supera el límite: más de 1 GiB y más de 300 veces su tamaño. Si confía en él, descomprímalo usted.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read, so nothing was delivered. Open it again and review its new content.</source>
        <translation>%1 cambió desde que se leyó, así que no se entregó nada. Ábralo de nuevo y revise su nuevo contenido.</translation>
    </message>
    <message>
        <source>The warehouse %1 refused: %2. The table is as it was; mend the cause and try again.</source>
        <translation>El almacén %1 denegó la operación: %2. La tabla no cambió; corrija la causa y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The SQLite ODBC driver, which loads the built-in warehouse, is missing. Install it (on Debian: apt install libsqliteodbc) and push again.</source>
        <translation>Falta el controlador ODBC de SQLite, que carga el almacén integrado. Instálelo (en Debian: apt install libsqliteodbc) y vuelva a enviar.</translation>
    </message>
    <message>
        <source>The ODBC driver or data source of %1 was not found (%2). Install the driver, or name one that is installed{1}.</source>
        <translation>No se encontró el controlador ODBC o el origen de datos de %1 (%2). Instale el controlador o indique uno instalado{1}.</translation>
    </message>
    <message>
        <source>%1 could not be reached, or refused the login: %2. Check its connection string and its secret.</source>
        <translation>No se pudo conectar con %1, o este denegó el inicio de sesión: %2. Compruebe su cadena de conexión y su secreto.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost (%2). Push the file again: no record will arrive twice.</source>
        <translation>Se perdió la conexión con %1 (%2). Vuelva a enviar el archivo: ningún registro llegará dos veces.</translation>
    </message>
    <message>
        <source>%1 did not answer in time (%2 seconds). It may be busy, or another program may have the table or the database file locked. Try again later: no record will arrive twice. A destination in destinations.toml can raise that limit.</source>
        <translation>%1 no respondió a tiempo (%2 segundos). Puede estar ocupado, u otro programa puede tener bloqueada la tabla o el archivo de la base de datos. Inténtelo más tarde: ningún registro llegará dos veces. Un destino de destinations.toml puede aumentar ese límite.</translation>
    </message>
    <message>
        <source>%1 did not answer the login in time (%2 seconds). Check that its server is running, and its host, its port and any firewall on the way.</source>
        <translation>%1 no respondió a tiempo al inicio de sesión (%2 segundos). Compruebe que su servidor está en marcha, y su host, su puerto y cualquier cortafuegos intermedio.</translation>
    </message>
    <message>
        <source>Stopped while %1 was committing, so the change may or may not have been made. Run it again: no record will arrive twice.</source>
        <translation>Se detuvo mientras %1 confirmaba la transacción, así que el cambio puede haberse hecho o no. Ejecútelo de nuevo: ningún registro llegará dos veces.</translation>
    </message>
    <message>
        <source>The server of %1 offers no TLS, so the data would cross the network unencrypted. Turn TLS on there, or add %2 to the connection string if the network is safe.</source>
        <translation>El servidor de %1 no ofrece TLS, así que los datos cruzarían la red sin cifrar. Active TLS allí, o añada %2 a la cadena de conexión si la red es segura.</translation>
    </message>
    <message>
        <source>Table %1 did not gain as many rows as were sent (%2), so the load was undone. Check the table&apos;s triggers and constraints.</source>
        <translation>La tabla %1 no ganó tantas filas como se enviaron (%2), así que se deshizo la carga. Compruebe los disparadores y las restricciones de la tabla.</translation>
    </message>
    <message>
        <source>“%1” cannot name a table. Use printable characters, not more than the database allows, and do not start with sqlite_ or _rowmend.</source>
        <translation>«%1» no sirve como nombre de tabla. Use caracteres imprimibles, no más de los que permite la base de datos, y no empiece por sqlite_ ni _rowmend.</translation>
    </message>
    <message>
        <source>Those rows of table %1 have no _delivery_id, so they cannot be found again. Leave them and only add rows, or replace all its rows{1}.</source>
        <translation>Esas filas de la tabla %1 no tienen _delivery_id, por lo que no se pueden volver a encontrar. Déjelas y solo añada filas, o reemplace todas sus filas{1}.</translation>
    </message>
    <message>
        <source>Other pushes kept changing table %1, so this one did nothing. Push the file again.</source>
        <translation>Otros envíos no dejaron de modificar la tabla %1, así que este no hizo nada. Vuelva a enviar el archivo.</translation>
    </message>
    <message>
        <source>%1: the warehouse rejected a row (%2). Under this error limit a load is all or nothing, so the table is as it was. Mend the row, or load the rest{1}.</source>
        <translation>%1: el almacén rechazó una fila (%2). Con este límite de errores se carga todo o nada, así que la tabla no cambió. Corrija la fila o cargue el resto{1}.</translation>
    </message>
    <message>
        <source>Table %1 cannot undo a load that fails (%2), so nothing was written. Use a table that has transactions, such as one with ENGINE=InnoDB.</source>
        <translation>La tabla %1 no puede deshacer una carga fallida (%2), así que no se escribió nada. Use una tabla con transacciones, por ejemplo con ENGINE=InnoDB.</translation>
    </message>
    <message>
        <source>Table %1 ended the load&apos;s transaction (%2), so nothing was loaded. Mend that row, or change the table&apos;s trigger so that it rejects only the row.</source>
        <translation>La tabla %1 terminó la transacción de la carga (%2), así que no se cargó nada. Corrija esa fila o cambie el disparador de la tabla para que rechace solo la fila.</translation>
    </message>
    <message>
        <source>Deleting rows of table %1 would also delete or change rows of %2, so nothing was done. Add the rows instead{1}, or change that foreign key.</source>
        <translation>Borrar filas de la tabla %1 también borraría o cambiaría filas de %2, así que no se hizo nada. Añada las filas en su lugar{1} o cambie esa clave externa.</translation>
    </message>
    <message>
        <source>Table %1 kept rows that were to be deleted (%2), so nothing was changed. Check its triggers and its row policies.</source>
        <translation>La tabla %1 conservó filas que debían borrarse (%2), así que no se cambió nada. Revise sus disparadores y sus políticas de filas.</translation>
    </message>
    <message>
        <source>Table %1 was not dropped: it is missing, has rows, or is not as Rowmend made it. Withdraw its deliveries first, or drop it in the database.</source>
        <translation>No se eliminó la tabla %1: no existe, tiene filas o no está como la creó Rowmend. Retire primero sus entregas, o elimínela en la base de datos.</translation>
    </message>
    <message>
        <source>Table %1 rejected more than 50,000 rows, so the load was undone. The first error: %2. Check the column mapping and the table&apos;s types.</source>
        <translation>La tabla %1 rechazó más de 50&#xa0;000 filas, así que se deshizo la carga. Primer error: %2. Compruebe la asignación de columnas y los tipos de la tabla.</translation>
    </message>
    <message>
        <source>A value for table %1 holds a NUL byte, which PostgreSQL cannot store. Let Rowmend take NUL bytes out, or edit the record.</source>
        <translation>Un valor para la tabla %1 contiene un byte NUL, que PostgreSQL no puede almacenar. Deje que Rowmend quite los bytes NUL o edite el registro.</translation>
    </message>
    <message>
        <source>Table %2 has no delivery %1, or it has been withdrawn already. Choose one from its list{1}.</source>
        <translation>La tabla %2 no tiene la entrega %1, o esta ya se retiró. Elija una de su lista{1}.</translation>
    </message>
    <message>
        <source>The table %1 was written by a newer Rowmend and has been left alone. Update Rowmend.</source>
        <translation>La tabla %1 fue escrita por un Rowmend más reciente y no se ha tocado. Actualice Rowmend.</translation>
    </message>
    <message>
        <source>There is no destination “%1”. The built-in one is called local; others are set in %2.</source>
        <translation>No existe el destino «%1». El integrado se llama local; los demás se definen en %2.</translation>
    </message>
    <message>
        <source>There is no recipe “%1” in %2. Choose one of those there{1}.</source>
        <translation>No existe la receta «%1» en %2. Elija una de las que hay{1}.</translation>
    </message>
    <message>
        <source>“%1” cannot name a recipe. Use up to 60 letters, digits, spaces, dots, hyphens and underscores, and start with a letter or digit.</source>
        <translation>«%1» no sirve como nombre de receta. Use hasta 60 letras, dígitos, espacios, puntos, guiones y guiones bajos, y empiece por una letra o un dígito.</translation>
    </message>
    <message>
        <source>%1: this file was written by a newer Rowmend and has been left alone. Update Rowmend, or move it out of its folder.</source>
        <translation>%1: este archivo lo escribió una versión más reciente de Rowmend y no se modificó. Actualice Rowmend o saque el archivo de su carpeta.</translation>
    </message>
    <message>
        <source>%1: this line is not valid TOML (%2). Correct it, or move the file out of its folder.</source>
        <translation>%1: esta línea no es TOML válido (%2). Corríjala o saque el archivo de su carpeta.</translation>
    </message>
    <message>
        <source>%1: the key “%2” on this line is unknown. Correct it or remove it.</source>
        <translation>%1: la clave «%2» de esta línea es desconocida. Corríjala o quítela.</translation>
    </message>
    <message>
        <source>%1: the value on this line is not valid. Expected: %2</source>
        <translation>%1: el valor de esta línea no es válido. Se esperaba: %2</translation>
    </message>
    <message>
        <source>%1 exceeds the limits for a settings file: 4 MiB for a file, and 8 dotted parts for a key. Shorten it.</source>
        <translation>%1 supera los límites de un archivo de ajustes: 4 MiB por archivo y 8 partes separadas por puntos por clave. Acórtelo.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Close that program, and try again: no record will arrive twice.</source>
        <translation>Otro programa mantiene bloqueado %1. Ciérrelo e inténtelo de nuevo: ningún registro llegará dos veces.</translation>
    </message>
    <message>
        <source>The workspace %1 is open to other users, and cannot be made private. Name a folder of your own{1}.</source>
        <translation>El espacio de trabajo %1 está abierto a otros usuarios y no puede hacerse privado. Indique una carpeta propia{1}.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Rowmend and has been left alone. Update Rowmend, or use another workspace{1}.</source>
        <translation>%1 procede de una versión más reciente de Rowmend y no se modificó. Actualice Rowmend o use otro espacio de trabajo{1}.</translation>
    </message>
    <message>
        <source>The workspace file %1 is damaged (%2) and has been left alone. Restore it from a backup, or use another workspace{1}.</source>
        <translation>El archivo %1 del espacio de trabajo está dañado (%2) y no se modificó. Restáurelo desde una copia de seguridad o use otro espacio de trabajo{1}.</translation>
    </message>
    <message>
        <source>%1: this destination is not valid. Expected: %2</source>
        <translation>%1: este destino no es válido. Se esperaba: %2</translation>
    </message>
    <message>
        <source>%1: the connection string holds a secret (%2), and secrets never go into a file. Write ? as that key&apos;s whole value, and name a variable (password_env) or use the keychain.</source>
        <translation>%1: la cadena de conexión contiene un secreto (%2), y los secretos nunca van a un archivo. Escriba ? como valor completo de esa clave, e indique una variable (password_env) o use el llavero.</translation>
    </message>
    <message>
        <source>The variable that destination %1 names in password_env is not set. Set it to the password, token or passphrase.</source>
        <translation>La variable que el destino %1 indica en password_env no está definida. Asígnele la contraseña, el token o la frase de contraseña.</translation>
    </message>
    <message>
        <source>The system keychain did not give or take the secret of %1 (%2). If it has none for this workspace, store one{1}. Without a keychain, name a variable instead (password_env).</source>
        <translation>El llavero del sistema no dio o no aceptó el secreto de %1 (%2). Si no tiene ninguno para este espacio de trabajo, guarde uno{1}. Sin llavero, indique una variable (password_env).</translation>
    </message>
    <message>
        <source>Lines of %1 were added, removed or moved, so it is no longer known which rejected row each is. Delete the file and fetch the rows again; then edit lines only in place.</source>
        <translation>Se añadieron, quitaron o movieron líneas de %1, por lo que ya no se sabe a qué fila rechazada corresponde cada una. Elimine el archivo y vuelva a obtener las filas; después, edite las líneas sin moverlas.</translation>
    </message>
    <message>
        <source>%1: the settings for alerts are not valid. Expected: %2</source>
        <translation>%1: los ajustes de alertas no son válidos. Se esperaba: %2</translation>
    </message>
    <message>
        <source>The variable that %1 names is not set. Set it to the secret.</source>
        <translation>La variable que indica %1 no está definida. Asígnele el secreto.</translation>
    </message>
    <message>
        <source>No earlier file has this name, so no rows were replaced. If this file corrects one of another name, push it again and name that delivery{1}.</source>
        <translation>Ningún archivo anterior tiene este nombre, así que no se reemplazó ninguna fila. Si este archivo corrige otro con distinto nombre, envíelo de nuevo e indique esa entrega{1}.</translation>
    </message>
    <message>
        <source>Column drift: the file&apos;s columns differ from those of table %1 (%2). New columns can be added to the table{1}, mapped or left out. Columns that only the table has can be left empty{2}.</source>
        <translation>Cambio de columnas: las del archivo difieren de las de la tabla %1 (%2). Las columnas nuevas se pueden añadir a la tabla{1}, asignar o excluir. Las que solo tiene la tabla pueden quedar vacías{2}.</translation>
    </message>
    <message>
        <source>A merge needs a key: the columns that say which row a record updates. Choose one on the Columns page{1}.</source>
        <translation>Para combinar hace falta una clave: las columnas que indican qué fila actualiza cada registro. Elija una en la página Columnas{1}.</translation>
    </message>
    <message>
        <source>The key names “%1”, but the file loads no such column. Check its spelling on the Columns page{1}.</source>
        <translation>La clave nombra «%1», pero el archivo no carga esa columna. Compruebe cómo se escribe en la página Columnas{1}.</translation>
    </message>
    <message>
        <source>SQL cannot follow recipe “%1”. It needs two or more columns and a delimiter of one character, and no escape character, kept line breaks, types, rules or key. Push this feed from the desktop.</source>
        <translation>SQL no puede seguir la receta «%1». Requiere dos o más columnas y un delimitador de un solo carácter, sin carácter de escape, saltos de línea conservados, tipos, reglas ni clave. Envíe esta fuente desde el escritorio.</translation>
    </message>
    <message>
        <source>Column %1 can be widened to %2, which takes its values{1}.</source>
        <translation>La columna %1 se puede ampliar a %2, que admite sus valores{1}.</translation>
    </message>
    <message>
        <source>Edit them, or say which record of a key to keep{1}.</source>
        <translation>Edítelos o indique qué registro de cada clave se conserva{1}.</translation>
    </message>
    <message>
        <source>Later files have updated rows of this one in table %1 (%2). Merge it again if its own values are to come back{1}.</source>
        <translation>Archivos posteriores han actualizado filas de este en la tabla %1 (%2). Vuelva a combinarlo si quiere recuperar sus valores{1}.</translation>
    </message>
    <message>
        <source>Column drift: the file&apos;s columns differ from its recipe&apos;s (%1). New columns can be added to the recipe and the table{1}. Otherwise load it by column name all the same{2}, or save the recipe again from this file.</source>
        <translation>Cambio de columnas: las del archivo difieren de las de su receta (%1). Las columnas nuevas se pueden añadir a la receta y a la tabla{1}. Si no, cárguelo de todos modos por nombre de columna{2} o vuelva a guardar la receta a partir de este archivo.</translation>
    </message>
    <message>
        <source>Table %1 has several rows with the same key (%2), so nothing was loaded. Choose a key that is unique there, or load all its files anew{1}.</source>
        <translation>La tabla %1 tiene varias filas con la misma clave (%2), así que no se cargó nada. Elija una clave que sea única en ella o vuelva a cargar todos sus archivos{1}.</translation>
    </message>
    <message>
        <source>Table %1 takes different keys of this file for the same (%2), so nothing was loaded. They may differ only in case or in spaces. Make their spellings agree.</source>
        <translation>La tabla %1 toma por iguales claves distintas de este archivo (%2), así que no se cargó nada. Puede que solo difieran en mayúsculas o espacios. Unifique su grafía.</translation>
    </message>
    <message>
        <source>Table %1 is in a database where Rowmend cannot load by key. SQLite, PostgreSQL, MariaDB and Snowflake can. Push without a key.</source>
        <translation>La tabla %1 está en una base de datos en la que Rowmend no puede cargar por clave. En SQLite, PostgreSQL, MariaDB y Snowflake sí puede. Envíe sin clave.</translation>
    </message>
    <message>
        <source>This database cannot add or widen columns of table %1 in the middle of a replacement. Name the file that has those columns first.</source>
        <translation>Esta base de datos no puede añadir ni ampliar columnas de la tabla %1 en mitad de un reemplazo. Indique primero el archivo que tiene esas columnas.</translation>
    </message>
    <message>
        <source>The merge of %2 cannot be withdrawn, since the earlier values of its rows in table %1 are not kept. Merge a corrected file, or the earlier file again{1}, or load all the table&apos;s files anew{2}.</source>
        <translation>%2 actualizó filas de la tabla %1 y sus valores anteriores no se conservan, así que no se puede retirar. Combine un archivo corregido, o de nuevo el anterior{1}, o vuelva a cargar todos los archivos de la tabla{2}.</translation>
    </message>
    <message>
        <source>Some of those rows of table %1 are also records of %2, and must stay. Withdraw that file first, merge a corrected file, or load all the table&apos;s files anew{1}.</source>
        <translation>Algunas de esas filas de la tabla %1 también llegaron en %2, que las perdería. Retire antes ese archivo, combine uno corregido o vuelva a cargar todos los archivos de la tabla{1}.</translation>
    </message>
    <message>
        <source>Mend what the error names, and resume the channel on the Tables page{1}.</source>
        <translation>Corrija lo que indica el error y reanude el canal en la página Tablas{1}.</translation>
    </message>
    <message>
        <source>Review the file among the pipe&apos;s files, on the Tables page{1}.</source>
        <translation>Revise el archivo entre los del pipe, en la página Tablas{1}.</translation>
    </message>
    <message>
        <source>Review the held-back records on the Tables page{1}. The others were delivered.</source>
        <translation>Revise los registros retenidos en la página Tablas{1}. Los demás se entregaron.</translation>
    </message>
    <message>
        <source>Nothing that waits has the id %1. Choose one from the list{1}.</source>
        <translation>Nada de lo pendiente tiene el id %1. Elija uno de la lista{1}.</translation>
    </message>
    <message>
        <source>Table %1 is empty. Drop it on the Tables page, and the next push creates it again with new columns{1}.</source>
        <translation>La tabla %1 está vacía. Elimínela en la página Tablas y el próximo envío la creará de nuevo con columnas nuevas{1}.</translation>
    </message>
    <message>
        <source>Queued for table %1, and not loaded yet. Records: %2. The Tables page follows them{1}.</source>
        <translation>En cola para la tabla %1 y aún sin cargar. Registros: %2. La página Tablas los sigue{1}.</translation>
    </message>
    <message>
        <source>Rows that the table rejected earlier are still missing: %1. Restage them from the Tables page{1}.</source>
        <translation>Aún faltan filas que la tabla rechazó antes: %1. Reprocéselas desde la página Tablas{1}.</translation>
    </message>
    <message>
        <source>Only a query can be run here, so start with SELECT or WITH. Nothing was run.</source>
        <translation>Aquí solo se puede ejecutar una consulta: empiece por SELECT o WITH. No se ejecutó nada.</translation>
    </message>
    <message>
        <source>Only one query can be run at a time. Remove what follows the semicolon.</source>
        <translation>Solo se puede ejecutar una consulta a la vez. Quite lo que sigue al punto y coma.</translation>
    </message>
    <message>
        <source>A query with “%1” could change something, so it was not run. If that is the name of a column, put it in quotes.</source>
        <translation>Una consulta con «%1» podría cambiar algo, así que no se ejecutó. Si es el nombre de una columna, póngalo entre comillas.</translation>
    </message>
    <message>
        <source>The database did not run the query: %1</source>
        <translation>La base de datos no ejecutó la consulta: %1</translation>
    </message>
    <message>
        <source>Misaligned lines</source>
        <translation>Líneas desalineadas</translation>
    </message>
    <message>
        <source>The line&apos;s values do not stand in their columns</source>
        <translation>Los valores de la línea no están en sus columnas</translation>
    </message>
    <message>
        <source>Rowmend cannot write %2 files, so %1 was not written. Choose a name that ends in .csv, .csv.gz or .xlsx.</source>
        <translation>Rowmend no puede escribir archivos %2, así que no se escribió %1. Elija un nombre que termine en .csv, .csv.gz o .xlsx.</translation>
    </message>
    <message>
        <source>A sheet takes at most 1,048,576 rows and 16,384 columns, so %1 was not written. Choose a name that ends in .csv.</source>
        <translation>Una hoja admite como máximo 1.048.576 filas y 16.384 columnas, así que no se escribió %1. Elija un nombre que termine en .csv.</translation>
    </message>
    <message>
        <source>A cell takes at most 32,767 characters, and row %2 has a longer value, so %1 was not written. Choose a name that ends in .csv.</source>
        <translation>Una celda admite como máximo 32.767 caracteres y la fila %2 tiene un valor más largo, así que no se escribió %1. Elija un nombre que termine en .csv.</translation>
    </message>
    <message>
        <source>Only sheet %1 is read from this workbook, and not %2. To read another, name it{1}.</source>
        <translation>De este libro solo se lee la hoja %1, y no %2. Para leer otra, indique su nombre{1}.</translation>
    </message>
    <message>
        <source>%1 is not delimited text, so it cannot be healed inside the warehouse. Push it instead.</source>
        <translation>%1 no es texto delimitado, así que no se puede reparar dentro del almacén. Envíelo en su lugar.</translation>
    </message>
    <message>
        <source>%1 seems to be an EBCDIC file from a mainframe. Name its encoding{1}, and the widths of its columns{2}.</source>
        <translation>%1 parece un archivo EBCDIC de un mainframe. Indique su codificación{1} y los anchos de sus columnas{2}.</translation>
    </message>
    <message>
        <source>%1 has no line ends, and does not divide into records of %2 characters. Check the widths{1}, and that the file is complete.</source>
        <translation>%1 no tiene finales de línea y no se divide en registros de %2 caracteres. Compruebe los anchos{1} y que el archivo esté completo.</translation>
    </message>
    <message>
        <source>%1 is an office document of a kind that Rowmend does not read. If it is a spreadsheet, save it as xlsx or CSV and open that.</source>
        <translation>%1 es un documento de oficina de un tipo que Rowmend no lee. Si es una hoja de cálculo, guárdela como xlsx o CSV y abra ese archivo.</translation>
    </message>
    <message>
        <source>%1 is an encrypted workbook. Open it in a spreadsheet, save a copy without the password and open that.</source>
        <translation>%1 es un libro cifrado. Ábralo en una hoja de cálculo, guarde una copia sin contraseña y abra esa copia.</translation>
    </message>
    <message>
        <source>%1 is a damaged or incomplete workbook (%2). Ask for the file again, or open it in a spreadsheet and save a copy.</source>
        <translation>%1 es un libro dañado o incompleto (%2). Pida el archivo de nuevo, o ábralo en una hoja de cálculo y guarde una copia.</translation>
    </message>
    <message>
        <source>%1 has no sheet of that name with data. Choose one of: %2.</source>
        <translation>%1 no tiene una hoja con ese nombre y con datos. Elija una de estas: %2.</translation>
    </message>
    <message>
        <source>%1 has more than 10,000 sheets, the limit. Save the sheet that you need as a workbook of its own.</source>
        <translation>%1 tiene más de 10.000 hojas, el límite. Guarde la hoja que necesita como un libro aparte.</translation>
    </message>
    <message>
        <source>%1 has a sheet with more than 16 million rows, 100,000 columns or 4 million merged ranges, the limits. Export its data as CSV.</source>
        <translation>%1 tiene una hoja con más de 16 millones de filas, 100.000 columnas o 4 millones de rangos combinados, los límites. Exporte sus datos como CSV.</translation>
    </message>
    <message>
        <source>%1 needs more than 1 GiB of memory for its shared strings or cells, the limit. Save the sheet as CSV and open that.</source>
        <translation>%1 necesita más de 1 GiB de memoria para sus textos compartidos o celdas, el límite. Guarde la hoja como CSV y abra ese archivo.</translation>
    </message>
    <message>
        <source>%1 has tags that are nested more than 200 deep, the limit. Open it in a spreadsheet, save it as CSV and open that.</source>
        <translation>%1 tiene etiquetas anidadas a más de 200 niveles, el límite. Ábralo en una hoja de cálculo, guárdelo como CSV y abra ese archivo.</translation>
    </message>
    <message>
        <source>%1 is a web page or an XML document without a table. If it is an error page, export or download the data again.</source>
        <translation>%1 es una página web o un documento XML sin tabla. Si es una página de error, exporte o descargue los datos de nuevo.</translation>
    </message>
    <message>
        <source>%1 is a web page that breaks off inside its table, so records may be missing. Export or download it again.</source>
        <translation>%1 es una página web que se corta dentro de su tabla, así que pueden faltar registros. Expórtela o descárguela de nuevo.</translation>
    </message>
    <message>
        <source>%1 is packed more than five times over, the limit. If you trust it, unpack it yourself.</source>
        <translation>%1 está comprimido más de cinco veces, el límite. Si confía en él, descomprímalo usted mismo.</translation>
    </message>
    <message>
        <source>The archive %1 holds more than 100,000 files, the limit. Unpack it yourself.</source>
        <translation>El archivo comprimido %1 contiene más de 100.000 archivos, el límite. Descomprímalo usted mismo.</translation>
    </message>
    <message>
        <source>%1 has no section of that number, since it has only %2. Choose another{1}.</source>
        <translation>%1 no tiene una sección con ese número, pues solo tiene %2. Elija otra{1}.</translation>
    </message>
    <message>
        <source>Other sections</source>
        <translation>Otras secciones</translation>
    </message>
    <message>
        <source>The lines belong to another section of the file</source>
        <translation>Las líneas pertenecen a otra sección del archivo</translation>
    </message>
    <message>
        <source>The file has several tables (%1). To read one by itself, give its number{1}.</source>
        <translation>El archivo tiene varias tablas (%1). Para leer una sola, indique su número{1}.</translation>
    </message>
    <message>
        <source>Only section %2 of the file is read (%1). To read another, give its number{1}.</source>
        <translation>Solo se lee la sección %2 del archivo (%1). Para leer otra, indique su número{1}.</translation>
    </message>
</context>
<context>
    <name>rowmend::SettingsActions</name>
    <message>
        <source>Rea&amp;d as…</source>
        <translation>&amp;Leer como…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Save as recipe…</source>
        <translation>&amp;Guardar como receta…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Recipes…</source>
        <translation>&amp;Recetas…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Forget this file’s settings…</source>
        <translation>&amp;Olvidar ajustes del archivo…</translation>
    </message>
    <message>
        <source>Change the ans&amp;wer</source>
        <translation>Ca&amp;mbiar la respuesta</translation>
    </message>
    <message>
        <source>Choose the delimiter, quote, encoding or header line yourself</source>
        <translation>Elegir a mano el delimitador, la comilla, la codificación o la línea de encabezado</translation>
    </message>
    <message>
        <source>Read and load the feed’s next files like this one</source>
        <translation>Leer y cargar como este los próximos archivos de la fuente</translation>
    </message>
    <message>
        <source>See, use and delete recipes</source>
        <translation>Ver, usar y eliminar recetas</translation>
    </message>
    <message>
        <source>Take back your answer, and see the question again</source>
        <translation>Retirar su respuesta y volver a ver la pregunta</translation>
    </message>
    <message>
        <source>Let recipes and detection decide again</source>
        <translation>Dejar que vuelvan a decidir las recetas y la detección</translation>
    </message>
    <message>
        <source>The file’s settings were not saved</source>
        <translation>No se guardaron los ajustes del archivo</translation>
    </message>
    <message>
        <source>Answer this first, so that the recipe keeps your answer and not a guess.</source>
        <translation>Responda primero, para que la receta conserve su respuesta y no una suposición.</translation>
    </message>
    <message>
        <source>Saved the recipe “%1”.</source>
        <translation>Se guardó la receta «%1».</translation>
    </message>
    <message>
        <source>Forget settings</source>
        <translation>Olvidar ajustes</translation>
    </message>
    <message>
        <source>Forget the recipe, reading, types, names and table that you chose for %1? Your decisions on its records are kept.</source>
        <translation>¿Olvidar la receta, la lectura, los tipos, los nombres y la tabla que eligió para %1? Se conservan sus decisiones sobre los registros.</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Olvidar</translation>
    </message>
    <message>
        <source>Add the new columns</source>
        <translation>Añadir columnas nuevas</translation>
    </message>
    <message>
        <source>Let the push add them to the table and to the recipe</source>
        <translation>Dejar que el envío las añada a la tabla y a la receta</translation>
    </message>
    <message>
        <source>&amp;Use these settings for the other files</source>
        <translation>&amp;Usar estos ajustes para los demás archivos</translation>
    </message>
    <message>
        <source>Read and load the selected files, or else those with a name like this one’s, in the same way</source>
        <translation>Leer y cargar igual los archivos seleccionados o, si no, los de nombre parecido</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more file(s) now have these settings.</source>
        <translation>
            <numerusform>%Ln archivo más tiene ahora estos ajustes.</numerusform>
            <numerusform>%Ln archivos más tienen ahora estos ajustes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Usar estos ajustes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the files have settings of their own. Replace them?</source>
        <translation>
            <numerusform>%Ln de los archivos tiene ajustes propios. ¿Sustituirlos?</numerusform>
            <numerusform>%Ln de los archivos tienen ajustes propios. ¿Sustituirlos?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message numerus="yes">
        <source>Use for the other %Ln file(s)</source>
        <translation>
            <numerusform>Usar para %Ln archivo más</numerusform>
            <numerusform>Usar para los otros %Ln archivos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::SettingsStrip</name>
    <message>
        <source>Use it</source>
        <translation>Usarla</translation>
    </message>
    <message>
        <source>Show the question</source>
        <translation>Mostrar la pregunta</translation>
    </message>
    <message>
        <source>Recipes that match</source>
        <translation>Recetas que coinciden</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Sin leer</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Filas rechazadas</translation>
    </message>
    <message>
        <source>Choose a recipe</source>
        <translation>Elija una receta</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Cambio de columnas</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondida</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>Ajustes propios</translation>
    </message>
    <message>
        <source>No recipe</source>
        <translation>Sin receta</translation>
    </message>
    <message>
        <source>These columns are a guess until you say how the file is to be read.</source>
        <translation>Estas columnas son una suposición hasta que indique cómo leer el archivo.</translation>
    </message>
    <message>
        <source>These rows did not reach table %1 in %2. Mend them, and choose Restage to send them back under their original file and line.</source>
        <translation>Estas filas no llegaron a la tabla %1 de %2. Corríjalas y elija «Reprocesar» para devolverlas con su archivo y línea originales.</translation>
    </message>
    <message>
        <source>%1. Save a recipe, and the feed’s next files will not ask.</source>
        <extracomment>%1 is an answer, such as &quot;Line 3 names the columns&quot;.</extracomment>
        <translation>%1. Guarde una receta y no se preguntará por los próximos archivos de la fuente.</translation>
    </message>
    <message>
        <source>%1. The recipe “%2” keeps that for the feed.</source>
        <translation>%1. La receta «%2» lo conserva para la fuente.</translation>
    </message>
    <message>
        <source>What you choose here holds for this file. Save it as a recipe for the feed’s next files.</source>
        <translation>Lo que elija aquí vale para este archivo. Guárdelo como receta para los próximos archivos de la fuente.</translation>
    </message>
    <message>
        <source>The file’s columns differ from the recipe’s (%1), so a push will ask first.</source>
        <extracomment>%1 is such as &quot;new in the file: tax&quot;.</extracomment>
        <translation>Las columnas del archivo difieren de las de la receta (%1), así que se le preguntará antes de enviar.</translation>
    </message>
    <message>
        <source>A push adds or widens the table’s columns as it needs.</source>
        <translation>Un envío añade o amplía las columnas de la tabla según haga falta.</translation>
    </message>
    <message>
        <source>To update the rows that have the same keys, change the mode there.</source>
        <translation>Para actualizar las filas con las mismas claves, cambie allí el modo.</translation>
    </message>
    <message>
        <source>One of several</source>
        <translation>Uno de varios</translation>
    </message>
    <message>
        <source>It may open with another encoding, header line, sheet or file of its archive.</source>
        <translation>Quizá se abra con otra codificación, línea de encabezado, hoja o archivo de su archivo comprimido.</translation>
    </message>
</context>
<context>
    <name>rowmend::SetupDialog</name>
    <message>
        <source>Snowflake set-up scripts</source>
        <translation>Scripts de configuración de Snowflake</translation>
    </message>
    <message>
        <source>&amp;Auto-ingest, even with a key pair</source>
        <translation>&amp;Ingesta automática, aun con par de claves</translation>
    </message>
    <message>
        <source>The chosen script</source>
        <translation>El script elegido</translation>
    </message>
    <message>
        <source>&amp;Copy this one</source>
        <translation>&amp;Copiar este</translation>
    </message>
    <message>
        <source>&amp;Save all…</source>
        <translation>&amp;Guardar todos…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Set a feed up in Snowflake</source>
        <translation>Configurar una fuente en Snowflake</translation>
    </message>
    <message>
        <source>Folder for the scripts</source>
        <translation>Carpeta para los scripts</translation>
    </message>
    <message>
        <source>Beside the stage</source>
        <translation>Junto al stage</translation>
    </message>
    <message>
        <source>Where raw files arrive for the tasks: s3://bucket/prefix/</source>
        <translation>Adónde llegan los archivos originales para las tareas: s3://bucket/prefix/</translation>
    </message>
    <message>
        <source>The connection’s</source>
        <translation>El de la conexión</translation>
    </message>
    <message>
        <source>Scripts, in the order in which they are used</source>
        <translation>Scripts, en el orden en que se usan</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Receta</translation>
    </message>
    <message>
        <source>AWS r&amp;ole</source>
        <translation>R&amp;ol de AWS</translation>
    </message>
    <message>
        <source>&amp;Inbox</source>
        <translation>&amp;Entrada</translation>
    </message>
    <message>
        <source>&amp;Warehouse</source>
        <translation>&amp;Almacén</translation>
    </message>
    <message>
        <source>Sc&amp;hedule</source>
        <translation>&amp;Horario</translation>
    </message>
    <message>
        <source>First add a destination on Snowflake, under File ▸ Destinations.</source>
        <translation>Añada antes un destino en Snowflake, en Archivo ▸ Destinos.</translation>
    </message>
    <message>
        <source>First open a file of the feed, and choose Save as recipe.</source>
        <translation>Abra antes un archivo de la fuente y elija «Guardar como receta».</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Se guardaron en %1.</translation>
    </message>
</context>
<context>
    <name>rowmend::ShortcutList</name>
    <message>
        <source>No command or key matches.</source>
        <translation>Ningún comando ni tecla coincide.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Buscar un comando o una tecla</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Other commands</source>
        <translation>Otros comandos</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Control siguiente o anterior</translation>
    </message>
    <message>
        <source>Line above or below</source>
        <translation>Línea anterior o siguiente</translation>
    </message>
    <message>
        <source>Page above or below</source>
        <translation>Página anterior o siguiente</translation>
    </message>
    <message>
        <source>First or last line</source>
        <translation>Primera o última línea</translation>
    </message>
    <message>
        <source>Left or right</source>
        <translation>Izquierda o derecha</translation>
    </message>
    <message>
        <source>Close a dialog</source>
        <translation>Cerrar un diálogo</translation>
    </message>
    <message>
        <source>In the audit</source>
        <translation>En la auditoría</translation>
    </message>
    <message>
        <source>Previous or next bar</source>
        <translation>Barra anterior o siguiente</translation>
    </message>
    <message>
        <source>Filter by the bar, or open the run</source>
        <translation>Filtrar por la barra o abrir la ejecución</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Acercar o alejar</translation>
    </message>
    <message>
        <source>Show the whole range again</source>
        <translation>Volver a mostrar todo el intervalo</translation>
    </message>
</context>
<context>
    <name>rowmend::SplitDialog</name>
    <message>
        <source>Split line %1</source>
        <translation>Dividir la línea %1</translation>
    </message>
    <message>
        <source>The raw line</source>
        <translation>La línea original</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Split and check…</source>
        <translation>Dividir y comprobar…</translation>
    </message>
    <message>
        <source>Click where the second record starts, or move there with the arrow keys. You can check both records before they are saved.</source>
        <translation>Haga clic donde empieza el segundo registro o vaya allí con las flechas. Podrá comprobar ambos registros antes de guardarlos.</translation>
    </message>
</context>
<context>
    <name>rowmend::SqlHealDialog</name>
    <message>
        <source>Heal in the warehouse</source>
        <translation>Reparar en el almacén</translation>
    </message>
    <message>
        <source>The SQL that will be run</source>
        <translation>El SQL que se ejecutará</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Snowflake: @stage/path/file. PostgreSQL: a file, or s3://bucket/file</source>
        <translation>Snowflake: @stage/ruta/archivo. PostgreSQL: un archivo o s3://bucket/archivo</translation>
    </message>
    <message>
        <source>The recipe’s</source>
        <translation>La de la receta</translation>
    </message>
    <message>
        <source>The SQL is shown here before any of it runs.</source>
        <translation>El SQL se muestra aquí antes de ejecutar nada.</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Receta</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Origen</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>For files too large for a desktop, on Snowflake and PostgreSQL. SQL drops repeated headers and joins split records. Lines that it cannot be sure of join the table’s rejected rows.</source>
        <translation>Para archivos demasiado grandes para un equipo de escritorio, en Snowflake y PostgreSQL. SQL descarta los encabezados repetidos y une los registros partidos. Las líneas dudosas pasan a las filas rechazadas de la tabla.</translation>
    </message>
    <message>
        <source>Heal a file in %1</source>
        <translation>Reparar un archivo en %1</translation>
    </message>
    <message>
        <source>The SQL is made from a recipe, and there is none yet. Open a sample of the feed, and choose Save as recipe.</source>
        <translation>El SQL se genera a partir de una receta, y aún no hay ninguna. Abra una muestra de la fuente y elija «Guardar como receta».</translation>
    </message>
    <message>
        <source>File to heal</source>
        <translation>Archivo por reparar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Healing and loading…</source>
        <translation>Reparando y cargando…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Show the SQL</source>
        <translation>Mostrar el SQL</translation>
    </message>
</context>
<context>
    <name>rowmend::SqlView</name>
    <message>
        <source>SQL query</source>
        <translation>Consulta SQL</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Run the query (%1)</source>
        <translation>Ejecutar la consulta (%1)</translation>
    </message>
    <message>
        <source>Only queries can be run here. A statement that would change something is refused.</source>
        <translation>Aquí solo se ejecutan consultas. Una instrucción que cambiaría algo se rechaza.</translation>
    </message>
    <message>
        <source>Running the query…</source>
        <translation>Ejecutando la consulta…</translation>
    </message>
    <message>
        <source>These are the first %1 rows. Export writes all of them.</source>
        <translation>Estas son las primeras %1 filas. Exportar las escribe todas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::TablesPage</name>
    <message>
        <source>F&amp;ind header rows…</source>
        <translation>&amp;Buscar encabezados…</translation>
    </message>
    <message>
        <source>Heal in the wareho&amp;use…</source>
        <translation>Reparar en el al&amp;macén…</translation>
    </message>
    <message>
        <source>The tables cannot be read</source>
        <translation>No se pueden leer las tablas</translation>
    </message>
    <message>
        <source>Choose Refresh to try again.</source>
        <translation>Elija «Actualizar» para volver a intentarlo.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Look for headers that an earlier load let into the table as rows</source>
        <translation>Buscar encabezados que una carga anterior dejó entrar en la tabla como filas</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Snowpipe</source>
        <translation>Snowpipe</translation>
    </message>
    <message>
        <source>Streaming channels</source>
        <translation>Canales de streaming</translation>
    </message>
    <message>
        <source>Error table</source>
        <translation>Tabla de errores</translation>
    </message>
    <message>
        <source>Reading the tables of %1…</source>
        <translation>Leyendo las tablas de %1…</translation>
    </message>
    <message>
        <source>Nothing has been delivered to %1 yet</source>
        <translation>Aún no se ha entregado nada a %1</translation>
    </message>
    <message>
        <source>After a push, this page shows the table’s rows, the files that they came from, and any rows that were rejected. For a table in another schema, type its name above.</source>
        <translation>Tras un envío, esta página muestra las filas de la tabla, los archivos de los que proceden y las filas rechazadas. Para una tabla de otro esquema, escriba su nombre arriba.</translation>
    </message>
    <message>
        <source>Deliveries · %1</source>
        <translation>Entregas · %1</translation>
    </message>
    <message>
        <source>Rejected rows · %1</source>
        <translation>Filas rechazadas · %1</translation>
    </message>
    <message>
        <source>Rowmend delivered %1 rows to this table, but it has only %2. Something else has deleted rows.</source>
        <translation>Rowmend entregó %1 filas a esta tabla, pero solo tiene %2. Algo más ha borrado filas.</translation>
    </message>
    <message>
        <source>Fetching the rejected rows…</source>
        <translation>Obteniendo las filas rechazadas…</translation>
    </message>
    <message>
        <source>Those rows have been dealt with meanwhile.</source>
        <translation>Esas filas ya se resolvieron mientras tanto.</translation>
    </message>
    <message>
        <source>Withdraw delivery</source>
        <translation>Retirar entrega</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %Ln row(s) that table %1 in %2 had from %3, and any that were restaged from them? The file can then be pushed again.</source>
        <translation>
            <numerusform>¿Eliminar la fila que la tabla %1 de %2 recibió de %3 y las reprocesadas a partir de ella? Después se podrá volver a enviar el archivo.</numerusform>
            <numerusform>¿Eliminar las %Ln filas que la tabla %1 de %2 recibió de %3 y las reprocesadas a partir de ellas? Después se podrá volver a enviar el archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>&amp;Retirar</translation>
    </message>
    <message>
        <source>Withdrawing…</source>
        <translation>Retirando…</translation>
    </message>
    <message numerus="yes">
        <source>Withdrawn. %Ln row(s) were deleted.</source>
        <translation>
            <numerusform>Entrega retirada. Se eliminó %Ln fila.</numerusform>
            <numerusform>Entrega retirada. Se eliminaron %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop table</source>
        <translation>Eliminar tabla</translation>
    </message>
    <message>
        <source>Drop table %1 in %2? It is empty, and the next push creates it again with new columns.</source>
        <translation>¿Eliminar la tabla %1 de %2? Está vacía, y el próximo envío la crea de nuevo con sus propias columnas.</translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Dropping…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>Table %1 has been dropped.</source>
        <translation>Se eliminó la tabla %1.</translation>
    </message>
</context>
<context>
    <name>rowmend::TodoPage</name>
    <message>
        <source>Answer i&amp;t</source>
        <translation>Respond&amp;er</translation>
    </message>
    <message>
        <source>Review i&amp;t</source>
        <translation>Rev&amp;isar</translation>
    </message>
    <message>
        <source>&amp;Try again…</source>
        <translation>Rein&amp;tentar…</translation>
    </message>
    <message>
        <source>Decide and &amp;push…</source>
        <translation>Decidir y envi&amp;ar…</translation>
    </message>
    <message>
        <source>Show &amp;the rows</source>
        <translation>Mos&amp;trar las filas</translation>
    </message>
    <message>
        <source>Show the &amp;table</source>
        <translation>Mostrar la &amp;tabla</translation>
    </message>
    <message>
        <source>Show &amp;the feeds</source>
        <translation>Mos&amp;trar las fuentes</translation>
    </message>
    <message>
        <source>Show in Audi&amp;t</source>
        <translation>Ver en Audi&amp;toría</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Dism&amp;iss</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>File or feed</source>
        <translation>Archivo o fuente</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Take it off this list, and leave it as it is</source>
        <translation>Quitarlo de esta lista y dejarlo como está</translation>
    </message>
    <message>
        <source>Nothing needs you. Questions, held-back records, changed columns, rejected rows, failed pushes and alerts are listed here until they have been dealt with.</source>
        <translation>Nada requiere su atención. Las preguntas, los registros retenidos, las columnas cambiadas, las filas rechazadas, los envíos fallidos y las alertas figuran aquí hasta que se atienden.</translation>
    </message>
    <message>
        <source>The newest %1 of %2</source>
        <translation>Los %1 más recientes de %2</translation>
    </message>
</context>
<context>
    <name>rowmend::ValuesCard</name>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Frequent values</source>
        <translation>Valores frecuentes</translation>
    </message>
    <message>
        <source>Show the longest value in Review</source>
        <translation>Ver el valor más largo en Revisión</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>These are the figures of a sample, until the whole file is read.</source>
        <translation>Son cifras de una muestra, hasta que se lea todo el archivo.</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>Más largo: %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln different value(s)</source>
        <translation>
            <numerusform>%Ln valor distinto</numerusform>
            <numerusform>%Ln valores distintos</numerusform>
        </translation>
    </message>
    <message>
        <source>Many different values. Which are the most frequent is an estimate.</source>
        <translation>Muchos valores distintos. Los más frecuentes son una estimación.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unificar</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>Convertido</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>“%1” is also spelt %2</source>
        <translation>«%1» también aparece como %2</translation>
    </message>
    <message>
        <source>Replace %1 by “%2”</source>
        <translation>Reemplazar %1 por «%2»</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>no se ajusta</translation>
    </message>
</context>
<context>
    <name>rowmend::WatchDialog</name>
    <message>
        <source>Watch a folder</source>
        <translation>Vigilar una carpeta</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Vigilar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A folder, or s3://bucket/prefix/</source>
        <translation>Una carpeta, o s3://bucket/prefix/</translation>
    </message>
    <message>
        <source>As each file’s recipe says</source>
        <translation>Según la receta de cada archivo</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Carpeta</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>C&amp;uándo</translation>
    </message>
    <message>
        <source>Each file in and below it is pushed once it is fully written, those that are there now too. Without a table, a file that has no recipe waits for you.</source>
        <translation>Cada archivo de la carpeta y sus subcarpetas se envía en cuanto termina de escribirse, también los que ya están. Sin tabla, un archivo que no tenga receta queda a su espera.</translation>
    </message>
    <message>
        <source>Push new files as they arrive</source>
        <translation>Enviar los archivos nuevos según llegan</translation>
    </message>
    <message>
        <source>Folder to watch</source>
        <translation>Carpeta por vigilar</translation>
    </message>
    <message>
        <source>Checking the folder…</source>
        <translation>Comprobando la carpeta…</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Siempre</translation>
    </message>
</context>
<context>
    <name>rowmend::WatchService</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rowmend::WidthRuler</name>
    <message>
        <source>The start of the file, with the boundaries of its columns</source>
        <translation>El comienzo del archivo, con los límites de sus columnas</translation>
    </message>
</context>
</TS>
