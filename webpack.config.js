const { execFileSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const { mkdirSync, readFileSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const MiniCssExtractPlugin = require("mini-css-extract-plugin");
const TerserPlugin = require("terser-webpack-plugin");
const tsx = require("tsx/cjs/api");
const webpack = require("webpack");

const DIST = path.join(__dirname, "dist");
const CACHE = path.join(__dirname, ".cache");
const WITHOUT_HELP = path.join(__dirname, "scripts/without-help.ts");

const esbuildMinifier = () => new TerserPlugin({ minify: TerserPlugin.esbuildMinify, parallel: false });

/** For the bundles that hold Univer: these passes would take most of a rebuild, to save little. */
const QUICK = { concatenateModules: false, usedExports: false, innerGraph: false, mangleExports: false };

/** The parts that every bundle shares. Chunks, which load on demand, go in a folder of the bundle's name. */
function bundle(name, entry, { folder = DIST, transformers, plugins = [], ...rest } = {}) {
  const chunks = `chunks/${name}/`;
  return {
    name,
    context: __dirname,
    mode: "production",
    target: ["web", "es2022"],
    entry: { [name]: entry },
    output: {
      path: folder,
      publicPath: "",
      uniqueName: name,
      chunkFilename: `${chunks}[contenthash].js`,
      clean: { keep: (file) => !file.startsWith(chunks) },
    },
    resolve: { extensions: [".ts", ".tsx", ".js"] },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: "ts-loader",
          // `npm run typecheck` checks the types, once for all the bundles.
          options: { instance: name, transpileOnly: true, getCustomTransformers: transformers },
        },
        { test: /\.css$/, use: [MiniCssExtractPlugin.loader, "css-loader"] },
      ],
    },
    optimization: { minimizer: [esbuildMinifier()] },
    plugins: [new MiniCssExtractPlugin({ chunkFilename: `${chunks}[contenthash].css` }), saveStats, ...plugins],
    cache: {
      type: "filesystem",
      cacheLocation: path.join(CACHE, name),
      buildDependencies: { config: [__filename, WITHOUT_HELP] },
    },
    performance: false,
    stats: "errors-warnings",
    ...rest,
  };
}

/** The size tests and the benchmark learn from these which files a page loads at once. */
function saveStats(compiler) {
  compiler.hooks.done.tap("save stats", (stats) => {
    const json = stats.toJson({ all: false, entrypoints: true, outputPath: true });
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(path.join(CACHE, `${compiler.name}.stats.json`), JSON.stringify(json));
  });
}

// Excel loads this before any cell can calculate, so it is worth Terser's slower, tighter pass.
const functions = bundle("functions", "./functions/index.ts", {
  transformers: () => ({ before: [tsx.require(WITHOUT_HELP, __filename).withoutHelp] }),
  optimization: {
    minimizer: [
      new TerserPlugin({
        parallel: false,
        terserOptions: {
          ecma: 2020,
          compress: { passes: 2, pure_new: true, pure_getters: true },
          format: { ascii_only: true },
        },
      }),
    ],
  },
});

const taskpane = bundle("taskpane", "./taskpane/index.tsx");

// The script of a character's page, which the pane and the command copy into each page that they write.
const phone = bundle("phone", "./phone/index.ts");

// The pane starts this to write a player's workbook, so that it need not load a spreadsheet engine itself.
const xlsxWorker = bundle("xlsx-worker", "./playground/xlsx/worker.ts", {
  target: ["webworker", "es2022"],
  optimization: { ...QUICK, minimizer: [esbuildMinifier()] },
});

// The playground trusts its stored results for as long as the functions that gave them stay the same.
const functionsFile = path.join(DIST, "functions.js");
const functionsBuild = webpack.DefinePlugin.runtimeValue(
  () => JSON.stringify(createHash("sha256").update(readFileSync(functionsFile)).digest("hex")),
  { fileDependencies: [functionsFile] },
);
const playground = bundle("playground", "./playground/index.tsx", {
  folder: path.join(DIST, "playground"),
  dependencies: ["functions"],
  optimization: {
    ...QUICK,
    // Terser's default compression would leave Univer a blank page.
    minimizer: [esbuildMinifier()],
    // The libraries seldom change, so in a file of their own they are minified once.
    splitChunks: {
      cacheGroups: { libraries: { test: /node_modules.*\.m?js$/, name: "libraries", chunks: "initial" } },
    },
  },
  plugins: [new webpack.DefinePlugin({ FUNCTIONS_BUILD: functionsBuild })],
});

const cli = bundle("cli", "./cli/index.ts", {
  target: "node20",
  optimization: { ...QUICK, minimize: false },
  plugins: [new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, entryOnly: true })],
});

/** functions.json and the help pages follow the functions' declarations. */
function rewriteSite(compiler) {
  compiler.hooks.done.tap("rewrite site", () => {
    execFileSync(process.execPath, ["--import", "tsx", "scripts/write-site.ts"], { cwd: __dirname, stdio: "inherit" });
  });
}

/** What Excel loads, rebuilt on every change. Asking for the certificate installs an authority on the machine. */
async function servedToExcel() {
  const options = await require("office-addin-dev-certs").getHttpsServerOptions();
  const devServer = {
    host: "localhost",
    port: 3000,
    server: { type: "https", options },
    static: { directory: DIST, watch: false },
    headers: { "Access-Control-Allow-Origin": "*" },
    // Reloading the page would restart the functions in the middle of a calculation.
    hot: false,
    client: false,
  };
  return [{ ...functions, plugins: [...functions.plugins, rewriteSite], devServer }, taskpane, phone, xlsxWorker];
}

module.exports = (env = {}) =>
  env.WEBPACK_SERVE ? servedToExcel() : [functions, taskpane, phone, xlsxWorker, playground, cli];
