// Stands in for the loaders of styles and pictures.
module.exports = text => `export default ${JSON.stringify(text)}`
