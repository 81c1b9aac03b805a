const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function columnOf(values) {
  const offsets = new Int32Array(values.length + 1);
  for (const [index, value] of values.entries()) offsets[index + 1] = offsets[index] + encoder.encode(value).length;
  return { data: encoder.encode(values.join("")), offsets };
}

export function valuesOf({ data, offsets }) {
  return Array.from(offsets.subarray(1), (end, index) => decoder.decode(data.subarray(offsets[index], end)));
}
