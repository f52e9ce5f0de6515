#pragma once

#include "engine/warehouse/delivery.h"

// Writes and reads the delivery log's JSON columns. Their keys are stored, so they never change.
namespace rowmend {

// Both return an empty string if there is nothing to store.
std::string shortenedColumnsJson(const ShortenedColumns& columns);
std::string detailsJson(const Delivery& delivery);

ShortenedColumns parseShortenedColumns(const std::string& json);
void parseDetails(const std::string& json, Delivery& delivery);

} // namespace rowmend
