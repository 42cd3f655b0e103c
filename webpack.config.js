const path = require("node:path");
const HtmlWebpackPlugin = require("html-webpack-plugin");
const TerserPlugin = require("terser-webpack-plugin");
const webpack = require("webpack");

const dist = path.resolve(__dirname, "dist");

const shared = {
  context: __dirname,
  mode: "production",
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  module: {
    rules: [
      // `npm run typecheck` does the checking, once for all three bundles.
      { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true } },
      { test: /\.css$/, use: ["style-loader", "css-loader"] },
    ],
  },
  performance: false,
  stats: "errors-warnings",
};

const addIn = {
  ...shared,
  name: "add-in",
  entry: { functions: "./functions/index.ts", taskpane: "./taskpane/index.tsx" },
  output: { path: dist, publicPath: "" },
  plugins: [
    new HtmlWebpackPlugin({
      template: "taskpane/taskpane.html",
      filename: "taskpane.html",
      chunks: ["functions", "taskpane"],
      chunksSortMode: "manual",
    }),
  ],
};

const playground = {
  ...shared,
  name: "playground",
  entry: { playground: "./playground/index.tsx" },
  output: { path: path.join(dist, "playground"), publicPath: "", clean: true },
  // Terser's default compression leaves Univer a blank page, and is slow besides.
  optimization: { minimizer: [new TerserPlugin({ minify: TerserPlugin.esbuildMinify })] },
  plugins: [new HtmlWebpackPlugin({ template: "playground/playground.html" })],
};

const cli = {
  ...shared,
  name: "cli",
  target: "node20",
  entry: { cli: "./cli/index.ts" },
  output: { path: dist },
  optimization: { minimize: false },
  plugins: [new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
};

/** Only serving to Excel asks for a certificate, since getting one installs an authority on the machine. */
async function devServer() {
  const options = await require("office-addin-dev-certs").getHttpsServerOptions();
  return {
    port: 3000,
    server: { type: "https", options },
    static: dist,
    hot: false,
    headers: { "Access-Control-Allow-Origin": "*" },
  };
}

module.exports = async (env = {}) =>
  env.WEBPACK_SERVE ? { ...addIn, mode: "development", devServer: await devServer() } : [addIn, playground, cli];
