import { readFileSync } from "node:fs";

/** The API half of the real Office.js. Its other half reaches for a CDN and telemetry. */
function apiSource() {
  const source = readFileSync(require.resolve("@microsoft/office-js/dist/excel-web-16.00.debug.js"), "utf8");
  return source.slice(
    source.indexOf("var __extends", source.lastIndexOf("OSF.InitializationHelper.prototype.getInitializationReason")),
  );
}

/** A script that sets Office.js up, capped at ExcelApi 1.12 or `excelApi`, to send each batch to the global `executeBatch`. */
export function officeJsScript() {
  return `var OSF = {}, OSFAriaLogger = { AriaLogger: {} };
${apiSource()}
;(function () {
  // The channel on which Excel calls custom functions never opens; tests call them directly.
  OSF.DDA = { RichApi: { richApiMessageManager: { register: () => new Promise(() => {}) } } };
  var handlers = new Set();
  globalThis.Office = Object.assign(globalThis.Office || {}, {
    onReady: (callback) => new Promise((resolve) => setTimeout(resolve)).then(callback),
    actions: { associate: (name, command) => ((globalThis.commands ??= {})[name] = command) },
    EventType: { DocumentSelectionChanged: "documentSelectionChanged" },
    context: {
      requirements: { isSetSupported: (set, version) => set === "ExcelApi" && Number(String(version).split(".")[1]) <= (globalThis.excelApi || 12) },
      document: { addHandlerAsync: (_, handler) => handlers.add(handler), removeHandlerAsync: (_, { handler }) => handlers.delete(handler) },
    },
  });
  globalThis.selectionChanged = () => handlers.forEach((handler) => handler());
  OfficeExtension._testSetRichApiMessageReadyImpl(() => Promise.resolve());
  globalThis.excelEvent = ({ type: messageType, ...details }) => OfficeExtension._testTriggerRichApiMessageEvent({
    entries: [{ messageCategory: 65536, messageType, targetId: OfficeExtension.Constants.eventWorkbookId, message: JSON.stringify(details) }],
  });
  // This Office.js is older than valuesAsJson, which it requests but does not keep.
  var handleResult = Excel.Range.prototype._handleResult;
  Excel.Range.prototype._handleResult = function (result) {
    handleResult.call(this, result);
    if (result && result.ValuesAsJson) this.valuesAsJson = result.ValuesAsJson;
  };
  globalThis.associated = {};
  CustomFunctions.associate = (id, implementation) => (associated[id] = implementation);
  OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
  var session = new OfficeExtension.SessionBase();
  session._resolveRequestUrlAndHeaderInfo = () => Promise.resolve(null);
  session._createRequestExecutorOrNull = () => ({
    executeAsync: (_, flags, message) => executeBatch(JSON.stringify(message.Body)).then(JSON.parse),
  });
  OfficeExtension.SessionBase._overrideSession = session;
})();`;
}
