export default async function Page({ searchParams }) {
  return <p>{`Parameters: ${Object.keys(await searchParams).join(" ")}`}</p>;
}
