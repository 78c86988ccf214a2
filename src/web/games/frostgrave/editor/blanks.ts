export const BLANK_TABLE = `format: 1
game: frostgrave
kind: table
id: my-table
name: My Table
scenery: ruin
size: [36, 36]
pieces: []
`;
